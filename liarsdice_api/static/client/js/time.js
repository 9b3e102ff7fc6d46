// Deadlines are the server's, so they are read against its clock and not this device's.

import { ServerClock } from "./clock.js";

// The header has whole seconds only, and the server renews it once a second.
const DATE_LAG_MILLISECONDS = 2000;

export const serverClock = new ServerClock(() => Date.now());

export function setServerTime(dateHeader, askedAt) {
  if (dateHeader) serverClock.hear(Date.parse(dateHeader), askedAt, DATE_LAG_MILLISECONDS);
}

export function secondsUntil(time) {
  return Math.ceil(serverClock.millisecondsUntil(time) / 1000);
}

/** Rejects if the signal aborts first, which ends whatever loop was waiting. */
export function sleep(milliseconds, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = () => reject(signal.reason);
    signal.addEventListener("abort", stop, { once: true });
    setTimeout(() => {
      signal.removeEventListener("abort", stop);
      resolve();
    }, milliseconds);
  });
}
