// @ts-check
// On the first screen: the player's unfinished tables, and the rematches that wait for them.

import { t } from "../language.js";
import { nextReturn, pause } from "../line.js";
import { rematch, rematchOffers } from "../matches.js";
import { hasPlayer } from "../player.js";
import { button } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { gameList, summary } from "./game-list.js";

/** @import { Api } from "../api.js" */
/** @import { Game } from "../shapes.js" */
/** @typedef {{ open: Game[], rematched: Game[] }} Tables */

// Asked for and not waited on, since a held request would use up one of the browser's connections.
const REFRESH_SECONDS = 5;

/**
 * @param {Api} api
 * @returns {Promise<Tables>}
 */
export async function loadTables(api) {
  if (!hasPlayer()) return { open: [], rematched: [] };
  const [offers, waiting, playing] = await Promise.all([
    rematchOffers(api),
    api.get("/games?status=waiting&limit=100"),
    api.get("/games?status=playing&limit=100"),
  ]);
  return {
    open: [...waiting.results, ...playing.results],
    rematched: await Promise.all(offers.map(({ game_id }) => api.get(`/games/${game_id}`))),
  };
}

/**
 * It is drawn again whenever the inbox changes.
 * @param {Api} api
 * @param {Tables} tables
 */
export function openGames(api, tables) {
  const element = h("div.tables");
  const reload = async () => draw(await loadTables(api));
  let isExpectingNews = false;

  /** @param {Tables} tables */
  function draw({ open, rematched }) {
    // The rematch of a match is an ordinary game.
    const played = rematched.map((game) => ({ ...game, match: null }));
    const offers = played.map((game) => offer(api, game, summary(game, played), reload));
    const live = open.filter(({ mode }) => mode === "friends");
    isExpectingNews = live.length > 0;
    setTitle(
      live.some(({ turn, you }) => turn && turn.seat === you?.seat) ? t("game.your_turn") : null,
    );
    fill(
      element,
      offers.length > 0 && card(t("games.rematches"), h("ul.rows.roomy", offers)),
      open.length > 0 && card(t("games.open"), gameList(open)),
    );
  }
  draw(tables);
  if (hasPlayer()) watchInbox(api, reload, () => isExpectingNews);
  return element;
}

/**
 * @param {Api} api
 * @param {() => Promise<void>} onChange
 * @param {() => boolean} isExpectingNews A hidden tab still shows its title.
 */
async function watchInbox(api, onChange, isExpectingNews) {
  for (let seen = null; ; ) {
    await pause(REFRESH_SECONDS, api.signal, nextReturn());
    if (document.hidden && !isExpectingNews()) continue;
    const { state } = await api.get("/players/me/inbox");
    if (state !== seen) await onChange();
    seen = state;
  }
}

/**
 * @param {Api} api
 * @param {Game} game The finished one.
 * @param {Element} about
 * @param {() => Promise<void>} reload
 */
function offer(api, game, about, reload) {
  const decline = async () => {
    await api.delete(`/games/${game.id}/rematch`);
    await reload();
  };
  return h(
    "li",
    about,
    button(t("games.decline"), decline, { look: "small" }),
    button(t("games.join"), () => rematch(api, game.id), { look: "small.primary" }),
  );
}
