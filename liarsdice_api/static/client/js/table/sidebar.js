// Beside the table: the log, the rule sheet, the keys and the way out.

import { inLanguage } from "../language.js";
import { button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showWatchLink } from "./invitation.js";

const KEYS = [
  ["1 – 6", "Choose a face, or a die to reroll"],
  ["+ −", "Raise or lower your choice"],
  ["B", "Bid"],
  ["C", "Claim"],
  ["L", "Liar!"],
  ["E", "Exact"],
  ["S", "Show dice"],
  ["K", "Look under the cup"],
  ["R", "Reroll"],
  ["H", "Hint"],
  ["N", "Next round"],
  ["T", "React"],
];

export function sidebar(game, resign) {
  const log = h("ol.log", { tabindex: 0, "aria-label": "Moves so far, newest first" });
  const confirmResign = async () => {
    const consequence = game.match
      ? "You are out at once, and your rating moves as if you had lost here."
      : "You are out at once, and score as if you had lost here.";
    if (await confirmed("Resign this game?", consequence, "Resign")) await resign();
  };
  const resignButton = button("Resign", confirmResign, { look: "small" });
  return {
    element: h(
      "section.card.sidebar",
      h("h2", "Table talk"),
      log,
      h(
        "div.actions",
        h("a.button.small", { href: inLanguage(game.sheet_url), target: "_blank" }, "Rule sheet"),
        game.invite && button("Link to watch", () => showWatchLink(game.invite), { look: "small" }),
        game.you && button("Keys", showKeys, { look: "small", key: "?" }),
        resignButton,
      ),
    ),
    record(event, text) {
      log.prepend(h("li", { "data-type": event.type, "data-seat": event.seat }, text));
    },
    allowResigning(allowed) {
      resignButton.hidden = !allowed;
    },
  };
}

function showKeys() {
  const row = ([key, meaning]) => h("div", h("dt", h("kbd", key)), h("dd", meaning));
  dialog("Keys", h("dl.keys", KEYS.map(row)));
}

/** Presses the control whose `aria-keyshortcuts` names a key, so no key does what no button can. */
export function pressShortcut(event) {
  const { key, target, currentTarget: table } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
  const name = key === "+" ? "Plus" : key;
  const control = table.querySelector(`[aria-keyshortcuts~="${CSS.escape(name)}" i]:enabled`);
  // A held key may run the count up, but must not play on into the next turn.
  if (!control || (event.repeat && !control.closest(".stepper"))) return;
  event.preventDefault();
  control.focus();
  control.click();
}
