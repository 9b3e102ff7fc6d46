// Plays a feed's events into a scene, at a pace that a person can follow.

import { paceFactor } from "../preferences.js";
import { serverClock, sleep } from "../time.js";
import { isMove, Scene } from "./scene.js";

// Milliseconds.
const BEAT = 1100;
const LONG_BEAT = 2000;
const ONLOOKER_REVEAL = 6000;
const LONGEST_LAG = 10_000;

export class Playback {
  #dismissed = null;
  #shownAt = 0;
  #wake = () => {};

  /** `onEvent(event, live)` follows each event. `live` is false for one that was skipped. */
  constructor(feed, onEvent) {
    this.feed = feed;
    this.scene = new Scene(feed.game);
    this.onEvent = onEvent;
  }

  get next() {
    return this.feed.events[this.scene.seq];
  }

  /** Whether a reveal is on the table, waiting for "Next round". */
  get holding() {
    const { reveal } = this.scene;
    return reveal !== null && reveal !== this.#dismissed && this.next?.type === "round_started";
  }

  /** The seat whose move comes next in the scene, if a move does. */
  get onTurn() {
    const { next } = this;
    if (!next) return this.feed.game.turn?.seat ?? null;
    return isMove(next) || next.type === "timeout" ? next.seat : null;
  }

  /** The `seq` of the viewer's last move or leaving: here, on another device, or by a clock. */
  get #lastMove() {
    const { viewer } = this.scene;
    const isViewers = (event) => (isMove(event) || event.resigned) && event.seat === viewer;
    return this.feed.events.findLast(isViewers)?.seq ?? 0;
  }

  /** Computers wait for the player, so their replies are never old. People do not. */
  get #isBehind() {
    const isPlayedPast = this.#lastMove > this.scene.seq;
    if (this.holding && isPlayedPast) return true;
    const isOld = this.next && serverClock.time() - Date.parse(this.next.at) > LONGEST_LAG;
    return isOld && (isPlayedPast || this.feed.game.mode === "friends");
  }

  /**
   * Skips to the present, but for what is news after event `seen`: the opening of a game, or to a
   * player who is still in, how the last round ended.
   */
  resume(seen) {
    const { game, events } = this.feed;
    const deal = events.findLast(({ type }) => type === "round_started");
    const isNews = game.status === "playing" && deal.seq > Math.max(seen ?? 0, this.#lastMove);
    if (isNews && deal.round === 1 && seen === 0) return;
    const isIn = game.seats[this.scene.viewer]?.lives > 0;
    this.skipTo(isNews && isIn && deal.round > 1 ? deal.seq - 1 : undefined);
  }

  nextRound() {
    this.#dismissed = this.scene.reveal;
    this.#wake();
  }

  skipTo(seq = this.feed.events.length) {
    while (this.next && this.scene.seq < seq) this.#show(this.next, false);
    this.#wake();
  }

  /** Calls `draw` whenever the scene has changed, until `signal` aborts. */
  async run(draw, signal) {
    this.feed.addEventListener("change", () => this.#wake(), { signal });
    while (!signal.aborted) {
      if (this.#isBehind) this.resume(this.scene.seq);
      draw();
      const event = this.next;
      if (!event || (this.holding && this.scene.viewerIsIn)) {
        await new Promise((resolve) => (this.#wake = resolve));
      } else if (this.holding) {
        await this.#lookOn(signal);
      } else {
        const pause = this.#shownAt + this.#gapBefore(event) - performance.now();
        if (pause > 0) await sleep(pause, signal);
        if (event === this.next) this.#show(event, true);
      }
    }
  }

  /** Someone who is only watching should not have to press a button to keep up. */
  async #lookOn(signal) {
    const { game, events } = this.feed;
    const isPersons = (event) => isMove(event) && !game.seats[event.seat].bot;
    const stay = events.slice(this.scene.seq).some(isPersons) ? LONG_BEAT : ONLOOKER_REVEAL;
    const left = this.#shownAt + stay - performance.now();
    if (left <= 0) this.nextRound();
    else await Promise.race([sleep(left, signal), new Promise((wake) => (this.#wake = wake))]);
  }

  #show(event, live) {
    this.scene.apply(event);
    this.#shownAt = performance.now();
    this.onEvent(event, live);
  }

  #gapBefore(event) {
    // Time spent watching comes off the player's own clock.
    const factor = paceFactor() * (this.feed.game.turn_seconds ? 0.6 : 1);
    if (event.type === "round_started") return this.scene.reveal ? 0 : LONG_BEAT * factor;
    const isOthersMove = isMove(event) && event.seat !== this.scene.viewer;
    return isOthersMove || event.type === "reveal" ? BEAT * factor : 0;
  }
}
