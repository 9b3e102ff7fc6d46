// @ts-check
// Your rating, and the board of established players.

import { numeral, t } from "../language.js";
import { findMatch } from "../matches.js";
import { hasPlayer } from "../player.js";
import { button, choices } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { setTitle } from "../ui/notices.js";
import { boardTable } from "./board.js";

/** @import { Api } from "../api.js" */
/** @import { BoardEntry, Rating } from "../shapes.js" */

/**
 * @typedef {BoardEntry & { rating: number }} Entry
 * @typedef {{ players: number, you: Entry | null, results: Entry[], next: string | null }} Page
 */

const TOP = "?limit=20";
const AROUND_YOU = "?around=me&limit=11";

/** @param {Api} api */
export async function ratings(api) {
  const [top, me] = await Promise.all([
    api.get(`/ratings${TOP}`),
    hasPlayer() && api.get("/players/me"),
  ]);
  setTitle(t("ratings.title"));
  return h(
    "div.page",
    h(
      "div.felt.banner",
      h("h1", t("ratings.title")),
      me && standing(me.rating, top),
      !top.you && h("p", t("ratings.how_to_join")),
      button(t("home.play_online"), () => findMatch(api), { look: "primary" }),
    ),
    card(t("ratings.board"), top.players ? board(api, top) : h("p.muted", t("ratings.empty"))),
  );
}

/**
 * @param {Rating} rating
 * @param {Page} page
 */
function standing({ value, games, provisional }, { you, players }) {
  const ranked = you && [t("ratings.rank_of", { players }), t("ratings.rank", { rank: you.rank })];
  const rated = [provisional ? t("ratings.provisional") : t("ratings.yours"), value];
  return figures([rated, ranked, [t("ratings.matches"), numeral(games)]].filter(Boolean));
}

/**
 * @param {Api} api
 * @param {Page} top
 */
function board(api, top) {
  const rows = h("div.stack");
  let wanted = TOP;

  /**
   * @param {Page} page
   * @param {Entry[]} above
   */
  function draw({ results, next }, above) {
    // A rating that moves between two pages can put its player on both.
    const fresh = new Set(results.map(({ player_id }) => player_id));
    const entries = [...above.filter(({ player_id }) => !fresh.has(player_id)), ...results];
    fill(
      rows,
      boardTable(api, entries, t("ratings.rating"), ({ rating }) => rating),
      next && button(t("ratings.show_more"), () => load(new URL(next).search, entries)),
    );
  }

  /**
   * @param {string} query
   * @param {Entry[]} above
   */
  async function load(query, above = []) {
    wanted = query;
    const page = await api.get(`/ratings${query}`);
    if (wanted === query) draw(page, above);
  }

  draw(top, []);
  const views = [
    [TOP, h("span", t("ratings.top"))],
    [AROUND_YOU, h("span", t("ratings.around_you"))],
  ];
  const isFarDown = top.you && !top.results.some(({ is_you }) => is_you);
  return [isFarDown && choices(t("ratings.show"), views, TOP, load), rows];
}
