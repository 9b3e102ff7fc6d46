// @ts-check
// Moves and odds in words, for hints and reviews.

import { list, numeral, t } from "../language.js";
import { wager } from "../words.js";

/** @import { Move } from "../shapes.js" */

/**
 * A sentence that names a move. Each kind of move has its own, under `key`.
 * @param {string} key
 * @param {Move} made
 * @param {number[]} dice The player's hidden dice, to name those that a reroll takes.
 */
export function aboutMove(key, made, dice) {
  switch (made.move) {
    case "call":
      return t(`${key}.${made.type}`);
    case "look":
      return t(`${key}.look`);
    case "reroll": {
      const faces = (made.positions ?? []).map((at) => String(dice[at]));
      return t(`${key}.reroll`, { count: faces.length, dice: list(faces) });
    }
    default:
      return t(`${key}.${made.move}`, { wager: wager(made) });
  }
}

/**
 * Only a certainty is shown as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const isCertain = Math.min(chance, 1 - chance) < 1e-9;
  const shown = isCertain ? chance : Math.min(Math.max(chance, 0.01), 0.99);
  return numeral(shown, { style: "percent" });
}
