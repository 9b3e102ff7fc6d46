// @ts-check
// Which revealed dice back the bid or claim. What a cup counts for is the server's to say.

import { HANDS } from "../words.js";

/**
 * @typedef {{ dice: number[], matches: number | null }} Cup
 * @typedef {{ face: number, pure?: boolean, hand?: keyof HANDS, faces: number[] }} Wager
 * @typedef {{ standing: Wager, reveal: { holds: boolean }, onesWild: boolean | null }} Showdown
 */

/**
 * @typedef {object} LiftedCup
 * @property {number[]} dice
 * @property {boolean[]} [matching] For each die, whether it counts.
 * @property {number | null} [worth] What a bonus hand counts for.
 */

/**
 * @param {Cup} cup
 * @param {Showdown} showdown
 * @returns {LiftedCup}
 */
export function counted(cup, showdown) {
  const worth = isBonusHand(cup, showdown) ? cup.matches : null;
  return { dice: cup.dice, matching: backing(cup, showdown), worth };
}

/**
 * @param {Cup} cup
 * @param {Showdown} showdown
 */
function backing({ dice, matches }, { standing, reveal }) {
  const { face, hand, faces } = standing;
  if (hand) return backingClaim(dice, HANDS[hand].dice(faces[0], faces[1]), reveal.holds);
  const onesCount = Number(matches) > dice.filter((die) => die === face).length;
  return dice.map((die) => matches !== 0 && (die === face || (onesCount && die === 1)));
}

/**
 * Whether a cup counts for more or less than its dice show.
 * @param {Cup} cup
 * @param {Showdown} showdown
 */
export function isBonusHand({ dice, matches }, { standing, onesWild }) {
  // Release 1.0 did not store whether 1s were wild, and had no such hands.
  if (matches === null || onesWild === null) return false;
  const isWild = onesWild && !standing.pure;
  return matches !== dice.filter((die) => die === standing.face || (isWild && die === 1)).length;
}

/**
 * @param {number[]} dice
 * @param {number[]} claimed
 * @param {boolean} holds
 */
function backingClaim(dice, claimed, holds) {
  const wanted = [...claimed];
  const found = dice.map((face) => {
    const at = wanted.indexOf(face);
    if (at >= 0) wanted.splice(at, 1);
    return at >= 0;
  });
  const heldByAnotherHand = holds && (wanted.length > 0 || !found.includes(true));
  return heldByAnotherHand ? dice.map(() => true) : found;
}
