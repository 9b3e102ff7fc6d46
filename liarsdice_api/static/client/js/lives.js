// @ts-check
// Lives, as the server tells of them. Events that release 1.0 stored lack `lives` and `losses`,
// but in its games a call never cost or won more than one life.

/** @import { Rules } from "./shapes.js" */

/**
 * @typedef {object} Reveal
 * @property {number[] | null} lives
 * @property {number[] | null} losses
 * @property {number | null} loser
 * @property {number | null} gainer
 */

/**
 * Whether lives are counters, and not the dice in the cup.
 * @param {Rules} rules
 */
export const hasCounters = (rules) => Boolean(rules.counters || rules.life_counters);

/** @param {Rules} rules */
export const startingLives = (rules) => Number(rules.counters || rules.life_counters || rules.dice);

/**
 * What a reveal cost each seat, and the lives that it left them.
 * @param {Reveal} reveal
 * @param {number[]} before
 */
export function settlement({ lives, losses, loser, gainer }, before) {
  const lost = losses ?? before.map((_, seat) => Number(seat === loser));
  const left = lives ?? before.map((had, seat) => had - lost[seat] + Number(seat === gainer));
  return { losses: lost, lives: left };
}
