// @ts-check
// The table with every cup lifted. The server says what each bid was worth, and no rule is applied.

import { counted } from "../table/backing.js";
import { Scene } from "../table/scene.js";

/** @import { GameEvent } from "../shapes.js" */
/** @import { LiftedCup, Wager } from "../table/backing.js" */

/**
 * A bid or claim as it stood when it was made.
 * @typedef {object} Truth
 * @property {number} seq
 * @property {boolean} bluff
 * @property {boolean} caught
 * @property {number[] | null} backing What each seat's cup counted for. Poker has none.
 */

/**
 * @typedef {object} Opened What a replay adds to an event.
 * @property {number} [round]
 * @property {number[][]} [cups]
 * @property {number[]} [dice]
 * @property {boolean} [resigned]
 * @property {Truth} [truth]
 * @typedef {GameEvent & Opened} OpenEvent
 * @typedef {OpenEvent & Wager & { seat: number, truth: Truth }} Judged
 */

export class OpenScene extends Scene {
  /** @type {number[][]} Each seat's hidden dice. */
  #cups = [];
  /** @type {Judged | null} The standing bid, while the dice are those that it was made on. */
  #judged = null;

  /** @param {OpenEvent} event */
  apply(event) {
    super.apply(event);
    const { type, seat, cups, dice, truth, resigned } = event;
    if (cups) this.#cups = cups;
    // The one cup of the table is passed on.
    if (type === "look") this.#cups = this.#cups.map(() => []);
    if (seat !== undefined && (dice || resigned)) {
      this.#cups = this.#cups.with(seat, resigned ? [] : (dice ?? []));
    }
    if (truth) this.#judged = /** @type {Judged} */ (event);
    else if (cups || dice || resigned) this.#judged = null;
  }

  /**
   * @param {number} seat
   * @returns {LiftedCup | undefined}
   */
  lifted(seat) {
    const dice = this.diceOf(seat);
    if (!dice.length) return undefined;
    const standing = this.#judged;
    if (!standing || (standing.hand && standing.seat !== seat)) return { dice };
    const { backing, bluff } = standing.truth;
    const showdown = { standing, reveal: { holds: !bluff }, onesWild: this.onesWild };
    return counted({ dice, matches: backing?.[seat] ?? null }, showdown);
  }

  /**
   * Those that it has shown come first.
   * @param {number} seat
   * @returns {number[]}
   */
  diceOf(seat) {
    return [...this.seats[seat].shown, ...(this.#cups[seat] ?? [])];
  }
}
