// @ts-check
// Moves and odds in words, for hints and reviews.

import { list, numeral, t } from "../language.js";
import { bid, wager } from "../words.js";

/** @import { GameEvent, Move, Rules } from "../shapes.js" */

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
    case "reroll":
      return t(`${key}.reroll`, { dice: byFace((made.positions ?? []).map((at) => dice[at])) });
    default:
      return t(`${key}.${made.move}`, { wager: wager(made) });
  }
}

/**
 * "one 1 and two 5s"
 * @param {number[]} dice
 */
function byFace(dice) {
  /** @param {number} face */
  const group = (face) => bid({ count: dice.filter((die) => die === face).length, face });
  return list([...new Set(dice)].sort().map(group));
}

/**
 * The key's ending for a sentence about what the player must beat. Once they have rerolled the one
 * set, its `chance` is of dice that the claim was never about, so that sentence leaves it out.
 * @param {Rules} rules
 * @param {{ seat?: number, hand?: string }} standing
 * @param {GameEvent | null} latest The event before the player's move.
 */
export function kindOfStanding(rules, standing, latest) {
  if (rules.game === "one_set" && latest?.type === "reroll") return "rerolled";
  return standing.hand ? "claim" : "bid";
}

/**
 * Only a certainty is shown as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  /** @param {number} value */
  const shown = (value) => numeral(value, { style: "percent" });
  const doubt = Math.min(chance, 1 - chance);
  if (doubt === 0 || doubt >= 0.005) return shown(chance);
  return chance < 0.5 ? `<${shown(0.01)}` : `>${shown(0.99)}`;
}
