// Beside the table: the log, the rule sheet, the keys and the way out.

import { t } from "../language.js";
import { button, sheetLink } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showWatchLink } from "./invitation.js";

const KEYS = [
  ["1 – 6", "sidebar.key.face"],
  ["+ −", "sidebar.key.step"],
  ["P", "turn.pure"],
  ["B", "turn.bid"],
  ["C", "turn.claim"],
  ["L", "game.call.liar"],
  ["E", "turn.exact"],
  ["S", "turn.show_dice"],
  ["K", "sidebar.key.look"],
  ["R", "turn.reroll"],
  ["H", "turn.hint"],
  ["N", "table.next_round"],
  ["T", "reactions.react"],
];

export function sidebar(feed, resign) {
  const { game } = feed;
  const log = h("ol.log", { tabindex: 0, "aria-label": t("sidebar.log") });
  // As the server has it. The felt may still show a round after which the game has ended.
  const stillIn = feed.asLongAs(({ status, seats, you }) => status === "playing" && seats[you?.seat]?.lives);
  const confirmResign = async () => {
    const consequence = game.match ? t("sidebar.resigning_a_match") : t("sidebar.resigning");
    const [question, verb] = [t("sidebar.ask_to_resign"), t("sidebar.resign")];
    if (await confirmed(question, consequence, verb, { signal: stillIn })) await resign();
  };
  const resignButton = button(t("sidebar.resign"), confirmResign, { look: "small" });
  resignButton.hidden = stillIn.aborted;
  stillIn.addEventListener("abort", () => (resignButton.hidden = true));
  return {
    element: h(
      "section.card.sidebar",
      h("h2", t("sidebar.title")),
      log,
      h(
        "div.actions",
        sheetLink(game.sheet_url, "a.button.small"),
        game.invite &&
          button(t("lobby.link_to_watch"), () => showWatchLink(game.invite), { look: "small" }),
        game.you && keysButton(KEYS),
        resignButton,
      ),
    ),
    record(event, text) {
      log.prepend(h("li", { "data-type": event.type, "data-seat": event.seat }, text));
    },
  };
}

export function keysButton(keys) {
  return button(t("sidebar.keys"), () => showKeys(keys), { look: "small", key: "?" });
}

function showKeys(keys) {
  const row = ([key, meaning]) => h("div", h("dt", h("kbd", key)), h("dd", t(meaning)));
  dialog(t("sidebar.keys"), h("dl.keys", keys.map(row)));
}

/** Presses the control whose `aria-keyshortcuts` names a key, so no key does what no button can. */
export function pressShortcut(event) {
  const { key, target, currentTarget: table } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A menu would take a letter for the start of an option, even one that is no shortcut just now.
  if (target.matches("select") && /^\S$/.test(key)) event.preventDefault();
  const name = key === "+" ? "Plus" : key;
  const control = table.querySelector(`[aria-keyshortcuts~="${CSS.escape(name)}" i]:enabled`);
  // A held key may run the count up, but must not play on into the next turn.
  if (!control || (event.repeat && !control.closest(".stepper"))) return;
  event.preventDefault();
  control.focus();
  control.click();
}
