// The HTTP API. A request that gets no answer is sent again, unchanged, until it gets one.
// That doubles no move, which names its version, and no new game, which has an Idempotency-Key.

import { inLanguage, t } from "./language.js";
import { announceChange, backoff, nextChange, nextReturn, pause } from "./reconnecting.js";
import { recall } from "./storage.js";
import { messages } from "./stream.js";
import { serverClock, setServerTime } from "./time.js";
import { offline, setTrouble, toast } from "./ui/notices.js";

export const BASE = "/api/v1";

// Most tries are given up soon, in case the line is dead. One in turn allows for a slow server.
const ANSWER_WITHIN_SECONDS = [8, 8, 20];
const LONGEST_THROTTLE_SECONDS = 60;
const TOO_LARGE = [413, 414, 431];

/** The writes that are under way, each with its `Api`. */
const writes = new Map();

/** A refusal from the server. Its message is fit to show a player. */
export class Problem extends Error {
  constructor({ status, code, detail, cause, token, retried, setback }) {
    super(detail, { cause });
    this.status = status;
    this.code = code;
    this.token = token;
    this.retried = retried;
    this.setback = setback;
  }
}

/** For `.catch`: turns these refusals into `null`. */
export function ignoring(...codes) {
  return (error) => {
    if (codes.includes(error.code)) return null;
    throw error;
  };
}

/** Headers with which a request that makes something is safe to send again. */
export function onlyOnce() {
  // Not `randomUUID`, which a page served over plain HTTP does not have.
  return { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
}

/** Whatever was typed or pasted for a code, as part of a path. */
export function codePath(text) {
  // In a path, slashes and lone dots would lead elsewhere.
  return encodeURIComponent(text.toWellFormed().replace(/[/.]/g, ","));
}

/**
 * One screen's access to the API. Leaving the screen aborts `signal`, and no caller then gets an
 * answer. A write goes on all the same, and the next screen reads again.
 */
export class Api {
  #screen;

  constructor(signal, token = () => recall("token"), screen = signal) {
    this.signal = signal;
    this.token = token;
    this.#screen = screen;
  }

  /** The same access with another token, or with none. */
  as(token) {
    return new Api(this.signal, () => token, this.#screen);
  }

  /** The same player's access, for an answer that must be acted on even if the screen is left. */
  lasting() {
    return new Api(new AbortController().signal, this.token, this.#screen).as(this.token());
  }

  get(path) {
    return this.#request("GET", path, {});
  }

  /** For an answer that may take any time to arrive. It is tried only once. */
  getLarge(path) {
    return this.#request("GET", path, { once: true, patient: true });
  }

  post(path, body) {
    return this.#write("POST", path, body);
  }

  /** For what only leads to another screen or a dialog. Whoever leaves wants no further try. */
  async postOnward(path, body, headers) {
    await Promise.allSettled(this.#leftBehind());
    return this.postThrough(path, body, headers).finally(() => this.#afterWrite());
  }

  /** For what a retry would double, and is worth nothing late. */
  postOnce(path, body) {
    return this.#request("POST", path, { body, once: true });
  }

  /** For an answer that matters even if the screen is left. The try that is under way goes on. */
  postThrough(path, body, headers) {
    return this.#request("POST", path, { body, headers, through: true });
  }

  put(path) {
    return this.#write("PUT", path);
  }

  patch(path, body) {
    return this.#write("PATCH", path, body);
  }

  delete(path) {
    return this.#write("DELETE", path);
  }

  /** A stream's messages, until it ends or `until` aborts. It is tried only once. */
  stream(path, until) {
    const token = this.token();
    return messages(async (silence) => {
      const response = await this.#fetch("GET", path, { token }, [silence, until]);
      if (response.ok && isOfType(response, "text/event-stream")) return response;
      throw problemIn(await answerIn(response), { token });
    });
  }

  async #write(method, path, body) {
    const lasting = this.lasting();
    // A move has a clock to beat, and its version keeps it in order.
    const earlier = body?.version ? [] : this.#leftBehind();
    const write = Promise.allSettled(earlier).then(() => lasting.#request(method, path, { body }));
    writes.set(write, lasting);
    try {
      return await write;
    } catch (error) {
      if (this.signal.aborted && !mayBeOwnDoing(error)) toast(error.message);
      const wasOutOfDate = !this.#screen.aborted && [403, 404].includes(error.status);
      if (wasOutOfDate) announceChange();
      throw error;
    } finally {
      writes.delete(write);
      this.#afterWrite();
    }
  }

  /** This player's writes that have outlasted their screens. Later ones wait for them. */
  #leftBehind() {
    const isOwn = (api) => api.#screen.aborted && api.token() === this.token();
    return [...writes.keys()].filter((write) => isOwn(writes.get(write)));
  }

  /** If the screen was left, the next one reads again, and the caller gets no outcome at all. */
  #afterWrite() {
    if (this.#screen.aborted && !this.#leftBehind().length) announceChange();
    this.signal.throwIfAborted();
  }

  async #request(method, path, options) {
    this.signal.throwIfAborted();
    const request = Symbol(path);
    // A retry must not act for a player who has signed in since.
    const token = this.token();
    try {
      for (let tries = 0; ; tries++) {
        const returned = method === "GET" ? nextChange() : nextReturn();
        const seconds = ANSWER_WITHIN_SECONDS[tries % ANSWER_WITHIN_SECONDS.length];
        const limits = options.patient ? [] : [AbortSignal.timeout(1000 * seconds), returned];
        const answer = await this.#send(method, path, { ...options, token }, limits);
        if (answer?.ok) return answer.body;
        const setback = setbackIn(answer);
        if (!setback || options.once) throw problemIn(answer, { token, retried: tries > 0 });
        if (!returned.aborted) setTrouble(request, setback);
        await pause(answer?.retryAfter || backoff(tries), this.signal, returned);
      }
    } finally {
      setTrouble(request, null);
    }
  }

  /** The answer, or `null` if none arrived whole. */
  async #send(method, path, options, limits) {
    const askedAt = serverClock.now();
    try {
      const response = await this.#fetch(method, path, options, limits);
      const answer = await answerIn(response);
      if (answer.ok) setServerTime(response.headers.get("Date"), askedAt);
      return answer;
    } catch {
      this.signal.throwIfAborted();
      return null;
    }
  }

  #fetch(method, path, { body, headers, token, through }, limits) {
    return fetch(inLanguage(BASE + path), {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
        ...headers,
      },
      // With its cache in use, a browser queues a request behind another tab's to the same address.
      cache: "no-store",
      signal: AbortSignal.any(through ? limits : [this.signal, ...limits]),
    });
  }
}

/** A token or a thing that is gone, or a game that has moved on, may be an earlier try's work. */
const mayBeOwnDoing = ({ status, code, retried }) =>
  [401, 404].includes(status) || (retried && ["stale_version", "game_over"].includes(code));

const isOfType = (response, type) => response.headers.get("Content-Type")?.includes(type);

/** A proxy or a captive portal may answer in the server's place, with any status at all. */
async function answerIn(response) {
  const { status, headers } = response;
  const body = status !== 204 && isOfType(response, "json") ? await response.json() : null;
  const ok = response.ok && (status === 204 || body !== null);
  const isOurs = ok || (body?.status === status && typeof body.code === "string");
  const retryAfter = isOurs ? Number(headers.get("Retry-After")) : 0;
  return { ok, status, isOurs, retryAfter, body: isOurs ? body : null };
}

/** What to tell the player while a request is tried again, or `null` if it should not be. */
function setbackIn(answer) {
  if (!answer || answer.status === 408) return offline();
  if (TOO_LARGE.includes(answer.status)) return null;
  if (!answer.isOurs || answer.status > 500) return t("trouble.server_away");
  if (answer.status === 429 && answer.retryAfter <= LONGEST_THROTTLE_SECONDS) {
    return t("trouble.throttled");
  }
  return null;
}

function problemIn(answer, request) {
  const { status, body } = answer ?? {};
  const unexplained = answer ? t("trouble.unknown") : t("trouble.no_answer");
  const detail = TOO_LARGE.includes(status) ? t("trouble.too_long") : unexplained;
  return new Problem({ status, detail, ...body, ...request, setback: setbackIn(answer) });
}
