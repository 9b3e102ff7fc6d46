// @ts-check
// Who has run out of time, and how often they still may.

import { t } from "../language.js";
import { h, picture, sprite } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";
import { about } from "./narration.js";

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
    return about(game, seat, "narration.timeout", { count: this.left[seat] });
  }

  /**
   * For the player's own seat, once it has had a timeout.
   * @param {number} seat
   */
  warning(seat) {
    const left = this.left[seat];
    if (left === ALLOWED) return null;
    return t("table.timeout_warning", { count: left });
  }

  /** @param {number} seat */
  badge(seat) {
    const left = this.left[seat];
    if (left === ALLOWED) return null;
    const label = t("table.timeouts_left", { count: left });
    return picture(
      "small.timeouts",
      label,
      sprite("clock"),
      t("table.timeouts_badge", { count: left }),
    );
  }
}

/**
 * The next turn's clock runs while a reveal is still on the table.
 * @param {Feed} feed
 */
export function runningClock({ game, clock }) {
  const { turn, you } = game;
  if (!turn?.deadline) return null;
  const isYours = turn.seat === you?.seat;
  const text = about(game, turn.seat, "table.clock_runs");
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
