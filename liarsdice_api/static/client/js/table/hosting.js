// @ts-check

import { t } from "../language.js";
import { button, choices } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { levels } from "../words.js";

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
  const options = levels().map(([value, name]) => [value, h("span", name)]);
  const start = button(t("lobby.start_now"), () => feed.send("start"), { look: "primary" });
  const fill = button(t("lobby.fill"), () => feed.send("start", { fill: level }));
  return {
    element: card(
      t("lobby.tired_of_waiting"),
      choices(t("lobby.level"), options, level, choose),
      h("div.actions", fill, start),
    ),
    update() {
      start.hidden = feed.game.seats.length < 2;
    },
  };
}
