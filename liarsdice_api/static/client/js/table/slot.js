// @ts-check
// A browser opens six connections to an HTTP/1.1 host, for all its tabs together. Six streams would
// leave none for a move, so only the tabs that were last in use hold one.

import { onReturn } from "../reconnecting.js";
import { recall, remember } from "../storage.js";

const SLOTS = 3;

/** @returns {number[]} */
const holders = () => recall("streams") ?? [];

/** One table's right to a stream. A tab that dies holding one is pushed out by the next. */
export class Slot {
  #id = Math.random();
  #tenure = new AbortController();

  /** @param {AbortSignal} signal Gives the slot up. */
  constructor(signal) {
    const release = () => remember("streams", this.#others());
    const check = () => holders().includes(this.#id) || this.#tenure.abort();
    addEventListener("storage", check, { signal });
    addEventListener("pagehide", release, { signal });
    signal.addEventListener("abort", release);
    onReturn(() => this.#claim(), signal);
    this.#claim();
  }

  /** A signal that aborts when another tab takes the slot, or `null` if none is free. */
  hold() {
    if (this.#others().length >= SLOTS) return null;
    if (!holders().includes(this.#id)) this.#claim();
    this.#tenure = new AbortController();
    return this.#tenure.signal;
  }

  #claim() {
    remember("streams", [...this.#others(), this.#id].slice(-SLOTS));
  }

  #others() {
    return holders().filter((id) => id !== this.#id);
  }
}
