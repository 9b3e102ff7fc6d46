// @ts-check
// After a game with a rematch: what it did to your rating, and the ways to the next.

import { t } from "../language.js";
import {
  declineRematch,
  findMatch,
  joinRematch,
  lastRematch,
  matchComputers,
  rematch,
  watchRematch,
} from "../matches.js";
import { accept } from "../rivals/invitations.js";
import { challengeButton } from "../rivals/picker.js";
import { tablesOf } from "../tables.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { Game, Rating } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

/** @param {number} change */
export function ratingChange(change) {
  const sign = ["−", "±", "+"][Math.sign(change) + 1];
  return h(
    "span.change",
    { classes: { up: change > 0, down: change < 0 } },
    sign,
    Math.abs(change),
  );
}

/** @param {Feed} feed */
export function yourRating({ api, game }) {
  const seat = game.you && game.seats[game.you.seat];
  if (!seat || seat.rating_change === null) return null;
  // Not the seat's rating plus its change: another match may have moved it as well.
  const value = h("b");
  const label = h("span", t("ratings.yours"));
  api.get("/players/me").then((/** @type {{ rating: Rating }} */ { rating }) => {
    fill(value, rating.value);
    if (rating.provisional) fill(label, t("ratings.yours_provisional"));
  });
  return h(
    "div.your-rating",
    h("a.rating", { href: "#/ratings" }, label, value, ratingChange(seat.rating_change)),
    seat.rating_cause && h("p.muted.rating-cause", t(`ratings.cause.${seat.rating_cause}`)),
  );
}

/** @param {Feed} feed */
export function anotherMatch({ api, game }) {
  return button(t("table.another_match"), () => findMatch(api, game), { look: "primary" });
}

/** @param {Feed} feed */
export function nextGame(feed) {
  const { api, game } = feed;
  const element = h("div.stack.onward");
  const tables = tablesOf(api);
  const playAgain = () => (isOffered ? joinRematch : rematch)(api, game.id);
  const decline = () => declineRematch(api, game.id);
  const isAtCeiling = game.you && game.seats[game.you.seat].rating_cause === "ceiling";
  const others = game.seats.filter(({ seat }) => seat !== game.you?.seat);
  const raiseCeiling = () => matchComputers(api, game);
  /** @type {boolean | null} */
  let isOffered = null;

  function draw() {
    const before = isOffered;
    isOffered = tables.rematches.some(({ game_id }) => game_id === game.id);
    if (isOffered === before) return;
    const label = isOffered ? t("table.join_rematch") : t("table.rematch");
    fill(
      element,
      game.match && anotherMatch(feed),
      h(
        "div.actions",
        isAtCeiling && button(t("ratings.play_computers"), raiseCeiling, { look: "small" }),
        button(label, playAgain, { look: game.match ? "small" : "primary" }),
        isOffered
          ? button(t("table.decline_rematch"), decline, { look: "small" })
          : challengeButton(api, others, "small"),
      ),
    );
  }
  draw();
  tables.addEventListener("change", draw);
  return element;
}

/** @param {Feed} feed */
export function watchNext(feed) {
  const { api, game } = feed;
  const own = { href: "#/" };
  if (!hasRematch(feed)) return h("a.button.primary", own, t("table.start_your_own"));
  return h(
    "div.actions",
    button(t("lobby.watch_next"), () => watchRematch(api, game), { look: "primary" }),
    h("a.button.small", own, t("table.start_your_own")),
  );
}

/**
 * The way on from a table that closed unplayed. It changes when the rematch is offered again.
 * @param {Feed} feed
 */
export function afterClosing(feed) {
  const { api } = feed;
  const [element, home] = [h("div.actions"), { href: "#/" }];
  fill(element, h("a.button.primary", home, t("trouble.back_to_start")));

  /** @param {Game} last */
  function onward({ status, started, invite }) {
    const look = { look: "primary" };
    if (started || !feed.game.you) {
      return button(t("lobby.watch_next"), () => watchRematch(api, feed.game), look);
    }
    return status === "waiting" && invite
      ? button(t("table.join_rematch"), () => accept(api, invite.code).finally(draw), look)
      : button(t("table.rematch"), () => rematch(api, feed.game.id), look);
  }
  async function draw() {
    if (!hasRematch(feed)) return;
    const last = await lastRematch(api, feed.game);
    fill(element, onward(last), h("a.button.small", home, t("trouble.back_to_start")));
  }
  feed.addEventListener("change", draw);
  tablesOf(api).addEventListener("change", draw);
  draw();
  return element;
}

/** @param {Feed} feed */
const hasRematch = ({ game, events }) =>
  game.mode === "friends" && events.at(-1)?.type === "rematch";
