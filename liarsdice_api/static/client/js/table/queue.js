// @ts-check
// The wait for strangers.

import { inLanguage } from "../language.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";
import { announce, setTitle } from "../ui/notices.js";
import { leave } from "./leaving.js";
import { lineup } from "./lineup.js";

/** @import { Feed } from "./feed.js" */

/**
 * @param {Feed} feed
 * @param {string} startsAt
 */
export function queue(feed, startsAt) {
  const seats = h("div.seating");
  function update() {
    const { seats: taken, match } = feed.game;
    fill(seats, lineup(feed));
    announce(`Seats taken: ${taken.length} of ${taken.length + (match?.open_seats ?? 0)}.`);
  }
  update();
  setTitle("Finding players");
  const element = h(
    "div.page",
    h(
      "div.felt.banner.queue",
      h("p.eyebrow", "Rated match"),
      h("h1", "Finding players"),
      seats,
      countdown(startsAt),
      h("p", "When the time is up, computers take any open seats."),
    ),
    h(
      "p.muted.colophon",
      `You have ${feed.game.turn_seconds} seconds a turn, and a third timeout puts you out. Leaving now costs nothing.`,
    ),
    h(
      "div.actions",
      h(
        "a.button.plain",
        { href: inLanguage(feed.game.sheet_url), target: "_blank" },
        "Rule sheet",
      ),
      button("Leave", () => leave(feed)),
    ),
  );
  return { element, update };
}
