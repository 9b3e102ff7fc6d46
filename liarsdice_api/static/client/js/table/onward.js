// @ts-check
// After a game with a rematch: what it did to your rating, and the ways to the next.

import { t } from "../language.js";
import { findMatch, rematch, rematchOffers } from "../matches.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { Rating } from "../shapes.js" */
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
  const change = game.you && game.seats[game.you.seat].rating_change;
  if (change === null) return null;
  // Not the seat's rating plus its change: another match may have moved it as well.
  const value = h("b");
  const label = h("span", t("ratings.yours"));
  api.get("/players/me").then((/** @type {{ rating: Rating }} */ { rating }) => {
    fill(value, rating.value);
    if (rating.provisional) fill(label, t("ratings.yours_provisional"));
  });
  return h("a.rating", { href: "#/ratings" }, label, value, ratingChange(change));
}

/** @param {Feed} feed */
export function anotherMatch({ api, game }) {
  return button(t("table.another_match"), () => findMatch(api, game), { look: "primary" });
}

/** @param {Feed} feed */
export function nextGame(feed) {
  const { api, game, events } = feed;
  const element = h("div.stack.onward");
  const accept = () => rematch(api, game.id);
  const decline = async () => {
    await api.delete(`/games/${game.id}/rematch`);
    draw(false);
  };

  /** @param {boolean} isOffered */
  function draw(isOffered) {
    const label = isOffered ? t("table.join_rematch") : t("table.rematch");
    fill(
      element,
      game.match && anotherMatch(feed),
      h(
        "div.actions",
        button(label, accept, { look: game.match ? "small" : "primary" }),
        isOffered && button(t("table.decline_rematch"), decline, { look: "small" }),
      ),
    );
  }
  draw(false);

  // The log says that a rematch was opened, but not whether it still waits for this player.
  if (game.mode === "friends" && events.at(-1)?.type === "rematch") {
    rematchOffers(api).then((offers) => {
      if (offers.some(({ game_id }) => game_id === game.id)) draw(true);
    });
  }
  return element;
}
