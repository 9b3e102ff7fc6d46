// @ts-check

import { button, choices } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { LEVELS } from "../words.js";

/** @import { Feed } from "./feed.js" */

/**
 * The host's ways to begin without waiting. `update` keeps the level that has been chosen.
 * @param {Feed} feed
 */
export function earlyStart(feed) {
  let level = "normal";
  /** @param {string} chosen */
  const choose = (chosen) => {
    level = chosen;
  };
  const levels = Object.entries(LEVELS).map(([value, name]) => [value, h("span", name)]);
  const start = button("Start now", () => feed.send("start"), { look: "primary" });
  const fill = button("Fill with computers", () => feed.send("start", { fill: level }));
  return {
    element: card(
      "Tired of waiting?",
      choices("Level of the computers", levels, level, choose),
      h("div.actions", fill, start),
    ),
    update() {
      start.hidden = feed.game.seats.length < 2;
    },
  };
}
