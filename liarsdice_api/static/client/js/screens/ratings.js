// @ts-check
// Your rating, and the board of established players.

import { keptFresh } from "../fresh.js";
import { t } from "../language.js";
import { findMatch } from "../matches.js";
import { hasPlayer } from "../player.js";
import { button } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { figures, tally } from "../ui/figures.js";
import { setTitle } from "../ui/notices.js";
import { pagedBoard, TOP } from "./board.js";
import { signInOffer } from "./sign-in.js";

/** @import { Api } from "../api.js" */
/** @import { BoardEntry, Rating } from "../shapes.js" */

/**
 * @typedef {BoardEntry & { rating: number }} Entry
 * @typedef {import("./board.js").Page<Entry>} Page
 */

/** @param {Api} api */
export async function ratings(api) {
  const yours = () => hasPlayer() && api.get("/players/me").then(({ rating }) => rating);
  const [top, own] = await keptFresh(api, () => Promise.all([api.get(`/ratings${TOP}`), yours()]));
  const board = pagedBoard(api, "/ratings", TOP, /** @type {Page} */ (top), [
    [t("ratings.rating"), ({ rating }) => String(rating)],
  ]);
  setTitle(t("ratings.title"));
  return h(
    "div.page",
    h(
      "div.felt.banner",
      h("h1", t("ratings.title")),
      own && standing(own, top),
      !top.you && h("p", t("ratings.how_to_join")),
      button(t("home.play_online"), () => findMatch(api), { look: "primary" }),
    ),
    signInOffer(api),
    card(t("ratings.board"), top.players ? board : h("p.muted", t("ratings.empty"))),
  );
}

/**
 * @param {Rating} rating
 * @param {Page} page
 */
function standing({ value, games, provisional }, { you, players }) {
  const ranked = you && [t("ratings.rank_of", { players }), t("ratings.rank", { rank: you.rank })];
  const rated = [provisional ? t("ratings.provisional") : t("ratings.yours"), value];
  return figures([rated, ranked, tally("tally.matches", games)].filter(Boolean));
}
