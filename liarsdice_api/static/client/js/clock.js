// @ts-check

/** The server's time, kept by a clock of this device's and put right by each answer. */
export class ServerClock {
  #ahead = 0;

  /** @param {() => number} now The device's clock, in milliseconds. */
  constructor(now) {
    this.now = now;
  }

  /**
   * An answer was stamped between its request and its arrival. The clock moves only as far as it
   * must to agree with that, so an answer that was held up on the way cannot set it back.
   * @param {number} stamp The server's time in the answer that has just arrived.
   * @param {number} askedAt When the request left, by `now`.
   * @param {number} slack How far the stamp may lag the server's clock.
   */
  hear(stamp, askedAt, slack = 0) {
    const [least, most] = [stamp - this.now(), stamp + slack - askedAt];
    this.#ahead = Math.min(Math.max(this.#ahead, least), most);
  }

  time() {
    return this.now() + this.#ahead;
  }

  /** @param {string} time */
  millisecondsUntil(time) {
    return Math.max(0, Date.parse(time) - this.time());
  }
}
