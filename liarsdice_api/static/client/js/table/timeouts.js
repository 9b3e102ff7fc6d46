// @ts-check
// Who has run out of time, and how often they still may.

import { nameOf } from "../names.js";
import { h, picture, sprite } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";

/** @import { Game, GameEvent } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

const ALLOWED = 3;
const ENDS_A_TURN = ["bid", "claim", "call"];

/** Counted from the events, because a scene is the table as it was and not as it is. */
export class Timeouts {
  /** @type {number | undefined} */
  #playedFor;
  /** @type {WeakSet<GameEvent>} */
  #late = new WeakSet();

  /** @param {Game} game */
  constructor({ seats, match }) {
    this.left = seats.map(() => ALLOWED);
    this.areForgiven = !match;
  }

  /** @param {GameEvent} event */
  apply(event) {
    const { type, seat } = event;
    if (seat === undefined) return;
    if (type === "timeout") {
      this.left[seat] -= 1;
      this.#playedFor = seat;
    }
    const isLate = seat === this.#playedFor;
    if (isLate) this.#late.add(event);
    if (!ENDS_A_TURN.includes(type)) return;
    this.#playedFor = undefined;
    if (!isLate && this.areForgiven) this.left[seat] = ALLOWED;
  }

  /**
   * Whether the clock, and not the player, brought an event about.
   * @param {GameEvent} event
   */
  caused(event) {
    return this.#late.has(event);
  }

  /**
   * @param {Game} game
   * @param {number} seat
   */
  sentence(game, seat) {
    const [left, name] = [this.left[seat], nameOf(game.seats[seat])];
    if (seat === game.you?.seat) {
      if (!left) return "You run out of time. That was your last timeout.";
      return `You run out of time. A move is made for you. ${this.warning(seat)}`;
    }
    if (!left) return `${name} runs out of time. That was their last timeout.`;
    return left === 1
      ? `${name} runs out of time. One more timeout puts them out.`
      : `${name} runs out of time. ${left} more timeouts put them out.`;
  }

  /**
   * For the player's own seat, once it has had a timeout.
   * @param {number} seat
   */
  warning(seat) {
    const left = this.left[seat];
    if (left === ALLOWED) return null;
    return left === 1 ? "One more timeout puts you out." : `${left} more timeouts put you out.`;
  }

  /** @param {number} seat */
  badge(seat) {
    const left = this.left[seat];
    if (left === ALLOWED) return null;
    return picture("small.timeouts", `Timeouts left: ${left}`, sprite("clock"), `${left} left`);
  }
}

/**
 * The next turn's clock runs while a reveal is still on the table.
 * @param {Feed} feed
 */
export function runningClock({ game, clock }) {
  const { turn, you, seats } = game;
  if (!turn?.deadline) return null;
  const isYours = turn.seat === you?.seat;
  const text = isYours ? "Your turn has begun" : `${nameOf(seats[turn.seat])} is on the clock`;
  const time = countdown(turn.deadline, null, clock);
  // Screen readers have the same clock above the table.
  time.removeAttribute("role");
  return h(
    "div.running",
    { classes: { yours: isYours } },
    sprite("clock"),
    h("span.name", text),
    time,
  );
}
