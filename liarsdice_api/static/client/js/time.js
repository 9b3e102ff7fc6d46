// Deadlines are the server's, so they are read against its clock and not this device's.

let skew = 0;

export function setServerTime(dateHeader) {
  const ahead = Date.parse(dateHeader) - Date.now();
  // The header has whole seconds only: a small difference is noise.
  skew = Math.abs(ahead) > 3000 ? ahead : 0;
}

export function secondsUntil(time) {
  return Math.max(0, Math.ceil((Date.parse(time) - Date.now() - skew) / 1000));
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
