// @ts-check
// The controls of a replay. They are made once, so that they keep the focus and take quick taps.

import { t } from "../language.js";
import { button } from "../ui/controls.js";
import { h, sprite } from "../ui/dom.js";

/** @import { Truth } from "./open-scene.js" */
/** @import { Recording } from "./recording.js" */

export const KEYS = [
  ["←", "replay.previous_move"],
  ["→", "replay.next_move"],
  ["P", "replay.previous_round"],
  ["N", "table.next_round"],
  ["B", "replay.next_bluff"],
];

/** @param {Truth | undefined} truth */
export const fateOf = (truth) => truth?.bluff && (truth.caught ? "caught" : "away");

/**
 * @param {Recording} recording
 * @param {(step: number) => void} goTo
 */
export function transport(recording, goTo) {
  const moves = [...recording.steps.keys()];
  const rounds = recording.where(({ type }) => ["round_started", "game_finished"].includes(type));
  const bluffs = recording.where(({ truth }) => truth?.bluff);
  let at = 0;

  /** @param {number[]} stops */
  const before = (stops) => () => stops.findLast((step) => step < at);
  /** @param {number[]} stops */
  const after = (stops) => () => stops.find((step) => step > at);
  /** @type {[label: string, icon: string, key: string, target: () => number | undefined][]} */
  const jumps = [
    [t("replay.previous_round"), "far-back", "P", before(rounds)],
    [t("replay.previous_move"), "back", "ArrowLeft", before(moves)],
    [t("replay.next_move"), "onward", "ArrowRight", after(moves)],
    [t("table.next_round"), "far-onward", "N", after(rounds)],
    [t("replay.next_bluff"), "mask", "B", after(bluffs)],
  ];
  const buttons = jumps.map(([label, icon, key, target]) => {
    const look = icon === "onward" ? "primary" : "plain";
    const attributes = { look, key, title: label, "aria-label": label };
    return { target, element: button(sprite(icon), () => goTo(target() ?? at), attributes) };
  });

  const slider = h("input", {
    type: "range",
    max: moves.length - 1,
    "aria-label": t("replay.position"),
    oninput: () => goTo(slider.valueAsNumber),
    // It has its own use for the arrows.
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      /^arrow/i.test(event.key) && event.stopPropagation(),
  });
  /** @param {number} step */
  const mark = (step) =>
    h("i", {
      "data-part": fateOf(recording.steps[step].event.truth),
      vars: { at: step / (moves.length - 1) },
    });

  return {
    elements: [
      h("div.timeline", h("div", rounds.map(mark), bluffs.map(mark)), slider),
      h(
        "div.stepper",
        buttons.map(({ element }) => element),
      ),
    ],
    /** @param {number} step */
    moveTo(step) {
      at = step;
      slider.value = step;
      slider.ariaValueText = t("replay.step_of", { step: step + 1, steps: moves.length });
      for (const { element, target } of buttons) {
        element.ariaDisabled = String(target() === undefined);
      }
    },
  };
}
