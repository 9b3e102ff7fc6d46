// The HTTP API. A request that gets no answer is sent again, unchanged, until it gets one.
// That doubles nothing: a move names its version, and a new game its Idempotency-Key.

import { recall } from "./storage.js";
import { setServerTime, sleep } from "./time.js";
import { OFFLINE, setTrouble } from "./ui/notices.js";

export const BASE = "/api/v1";

const ANSWER_WITHIN_SECONDS = 20;
const LONGEST_BACKOFF_SECONDS = 4;
const LONGEST_THROTTLE_SECONDS = 60;

/** A refusal from the server. Its message is fit to show a player. */
export class Problem extends Error {
  constructor({ status, code, detail }) {
    super(detail);
    this.status = status;
    this.code = code;
  }
}

/** For `.catch`: turns these refusals into `null`. */
export function ignoring(...codes) {
  return (error) => {
    if (codes.includes(error.code)) return null;
    throw error;
  };
}

/** One screen's access to the API. Leaving the screen aborts `signal`, and with it every request. */
export class Api {
  constructor(signal) {
    this.signal = signal;
  }

  /** `wait` asks the server to hold the request for that many seconds. `path` must have a query. */
  get(path, { wait } = {}) {
    return this.#request("GET", path, { wait });
  }

  post(path, body, headers) {
    return this.#request("POST", path, { body, headers });
  }

  patch(path, body) {
    return this.#request("PATCH", path, { body });
  }

  delete(path) {
    return this.#request("DELETE", path, {});
  }

  async #request(method, path, options) {
    const request = Symbol(path);
    try {
      for (let tries = 0; ; tries++) {
        // A retry does not wait, so that the player learns at once that the line is back.
        const answer = await this.#send(method, path, tries ? { ...options, wait: 0 } : options);
        if (answer?.ok) return answer.body;
        const setback = setbackIn(answer);
        if (!setback) throw problemIn(answer);
        setTrouble(request, setback);
        const backoff = Math.min(2 ** tries / 2, LONGEST_BACKOFF_SECONDS) * (1 - Math.random() / 2);
        await sleep(1000 * (answer?.retryAfter || backoff), this.signal);
      }
    } finally {
      setTrouble(request, null);
    }
  }

  /** The answer, or `null` if none arrived whole. */
  async #send(method, path, { body, headers, wait = 0 }) {
    const token = recall("token");
    const timeout = AbortSignal.timeout(1000 * (wait + ANSWER_WITHIN_SECONDS));
    try {
      const response = await fetch(BASE + path + (wait ? `&wait=${wait}` : ""), {
        method,
        body: body && JSON.stringify(body),
        headers: {
          ...(token && { Authorization: `Bearer ${token}` }),
          ...(body && { "Content-Type": "application/json" }),
          ...headers,
        },
        signal: AbortSignal.any([this.signal, timeout]),
      });
      setServerTime(response.headers.get("Date"));
      const isJson = response.headers.get("Content-Type")?.includes("json");
      return {
        ok: response.ok,
        status: response.status,
        retryAfter: Number(response.headers.get("Retry-After")),
        body: isJson && response.status !== 204 ? await response.json() : null,
      };
    } catch {
      this.signal.throwIfAborted();
      return null;
    }
  }
}

/** What to tell the player while a request is tried again, or `null` if it should not be. */
function setbackIn(answer) {
  if (!answer || answer.status === 408) return OFFLINE;
  if ([502, 503, 504].includes(answer.status)) return "The server is away. Trying again…";
  if (answer.status === 429 && answer.retryAfter <= LONGEST_THROTTLE_SECONDS) {
    return "Too many requests. The game will carry on in a moment…";
  }
  return null;
}

function problemIn({ status, body }) {
  // A proxy's own error page is not JSON.
  return new Problem({ status, code: body?.code, detail: body?.detail ?? "Something went wrong." });
}
