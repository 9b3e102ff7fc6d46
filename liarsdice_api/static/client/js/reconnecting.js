// @ts-check
// When to try to reach the server again.

import { sleep } from "./time.js";

const LONGEST_BACKOFF_SECONDS = 4;
const SAME_RETURN_MILLISECONDS = 1000;

const returns = new EventTarget();
let coming = new AbortController();
let unchanged = new AbortController();
let returnedAt = -Infinity;

/**
 * A return is the network coming back, or the player coming back to this tab. Connections often
 * die unannounced while either is away, so nothing that was open then is trusted.
 */
export function watchReturns() {
  addEventListener("online", announceReturn);
  document.addEventListener("visibilitychange", () => document.hidden || announceReturn());
  // A window beside another is never hidden. A tab that was hidden gets both events.
  addEventListener("focus", () => {
    if (performance.now() - returnedAt > SAME_RETURN_MILLISECONDS) announceReturn();
  });
}

function announceReturn() {
  const due = coming;
  coming = new AbortController();
  returnedAt = performance.now();
  due.abort();
  announceChange();
}

/** What the screen has read, or is reading, may be out of date. It reads again, as at a return. */
export function announceChange() {
  const due = unchanged;
  unchanged = new AbortController();
  due.abort();
  returns.dispatchEvent(new Event("return"));
}

/** Aborts at the next return. */
export const nextReturn = () => coming.signal;
/** Aborts at the next return or change. */
export const nextChange = () => unchanged.signal;

/**
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onReturn(listener, signal) {
  returns.addEventListener("return", listener, { signal });
}

/**
 * Seconds to wait. They are spread, so that a restarted server is not met by everybody at once.
 * @param {number} failures How many tries have failed before the last.
 */
export function backoff(failures) {
  return Math.min(2 ** failures / 2, LONGEST_BACKOFF_SECONDS) * (1 - Math.random() / 2);
}

/**
 * Sleeps, but not past `until`. Rejects if `signal` aborts.
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {AbortSignal} until
 */
export async function pause(seconds, signal, until) {
  await sleep(1000 * seconds, AbortSignal.any([signal, until])).catch(() =>
    signal.throwIfAborted(),
  );
}
