// @ts-check
// Keeps a feed up with other people's moves: over a stream or, failing that, by asking often.

import { Problem } from "../api.js";
import { backoff, nextReturn, pause } from "../reconnecting.js";
import { offline, setTrouble } from "../ui/notices.js";
import { Slot } from "./slot.js";

/** @import { Feed } from "./feed.js" */

const FINAL_REFUSALS = ["not_authenticated", "banned", "not_found"];
const POLL_SECONDS = 2;
const DOUBT_MILLISECONDS = 2000;
// Where plain requests get through and streams do not, something on the way is holding them back.
const FAILURES_BEFORE_POLLING = 2;
const POLLS_BETWEEN_STREAMS = 30;

/**
 * Runs until the screen is left, or the server says that the table is not this player's to see.
 * @param {Feed} feed
 */
export async function follow(feed) {
  const { signal } = feed.api;
  const slot = new Slot(signal);
  let failures = 0;
  let pollsDue = 0;
  let doubt = 0;

  function allIsWell() {
    clearTimeout(doubt);
    setTrouble(slot, null);
  }

  /** @param {AbortSignal} until */
  async function listen(until) {
    const askedAt = feed.clock.now();
    for await (const update of feed.api.stream(feed.address("stream"), until)) {
      await feed.take(update, askedAt);
      failures = 0;
      allIsWell();
    }
  }

  async function poll() {
    await feed.catchUp();
    pollsDue = Math.max(0, pollsDue - 1);
    allIsWell();
  }

  try {
    for (let broken = false; ; ) {
      const returned = nextReturn();
      const tenure = pollsDue ? null : slot.hold();
      const interrupted = AbortSignal.any(tenure ? [returned, tenure] : [returned]);
      try {
        if (broken || !tenure) await poll();
        broken = false;
        if (tenure) {
          // Until a message clears it, so that a stream which ends with none counts too.
          failures += 1;
          await listen(interrupted);
        }
      } catch (error) {
        signal.throwIfAborted();
        if (error instanceof Problem && FINAL_REFUSALS.includes(error.code)) throw error;
        broken = !interrupted.aborted;
        if (broken) setTrouble(slot, (error instanceof Problem && error.setback) || offline());
      }
      if (tenure && !interrupted.aborted && failures >= FAILURES_BEFORE_POLLING) {
        pollsDue = POLLS_BETWEEN_STREAMS;
      }
      await pause(tenure ? backoff(0) : POLL_SECONDS, signal, interrupted);
      if (returned.aborted) {
        clearTimeout(doubt);
        doubt = setTimeout(() => setTrouble(slot, offline()), DOUBT_MILLISECONDS);
      }
    }
  } finally {
    allIsWell();
  }
}
