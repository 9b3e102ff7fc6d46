// @ts-check
// On the first screen: the player's unfinished tables, and the rematches that wait for them.

import { nextReturn, pause } from "../line.js";
import { rematch, rematchOffers } from "../matches.js";
import { nameOf } from "../names.js";
import { hasPlayer } from "../player.js";
import { gameTitle } from "../presets.js";
import { button } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { list } from "../words.js";
import { gameList } from "./game-list.js";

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

  /** @param {Tables} tables */
  function draw({ open, rematched }) {
    const offers = rematched.map((game) => offer(api, game, reload));
    fill(
      element,
      offers.length > 0 && card("Rematches", h("ul.rows.roomy", offers)),
      open.length > 0 && card("Your open games", gameList(open)),
    );
  }
  draw(tables);
  if (hasPlayer()) watchInbox(api, reload);
  return element;
}

/**
 * @param {Api} api
 * @param {() => Promise<void>} onChange
 */
async function watchInbox(api, onChange) {
  for (let seen = null; ; ) {
    await pause(REFRESH_SECONDS, api.signal, nextReturn());
    if (document.hidden) continue;
    const { state } = await api.get("/players/me/inbox");
    if (state !== seen) await onChange();
    seen = state;
  }
}

/**
 * @param {Api} api
 * @param {Game} game The finished one.
 * @param {() => Promise<void>} reload
 */
function offer(api, game, reload) {
  const others = game.seats.filter(({ seat }) => seat !== game.you?.seat).map(nameOf);
  const decline = async () => {
    await api.delete(`/games/${game.id}/rematch`);
    await reload();
  };
  // The rematch of a match is an ordinary game.
  const title = gameTitle({ ...game, match: null });
  return h(
    "li",
    h("div", h("strong.name", title), h("small.name", `with ${list(others)}`)),
    button("Decline", decline, { look: "small" }),
    button("Join", () => rematch(api, game.id), { look: "small.primary" }),
  );
}
