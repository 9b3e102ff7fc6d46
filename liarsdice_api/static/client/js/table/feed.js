// One game's state and event log, kept in step with the server.

import { sleep } from "../time.js";

const WAIT_SECONDS = 25;

/** Dispatches "change" when there are new events. Invariant: `events[n].seq` is `n + 1`. */
export class Feed extends EventTarget {
  game = null;
  events = [];

  /** `path` is `/games/{id}` for a seat, or `/invites/{code}` for a watcher. */
  constructor(api, path) {
    super();
    this.api = api;
    this.path = path;
  }

  async catchUp(wait = 0) {
    const after = this.events.length;
    await this.#take(await this.api.get(`${this.path}/events?after=${after}`, { wait }));
  }

  /** Keeps up with other people's moves, until nothing more can happen. */
  async follow() {
    while (this.events.at(-1)?.type !== "rematch") {
      const known = this.events.length;
      try {
        await this.catchUp(WAIT_SECONDS);
      } catch (error) {
        if (error.status !== 500) throw error;
      }
      // A server that is failing or shutting down answers at once, and must not be hammered.
      if (this.events.length === known) await sleep(1000, this.api.signal);
    }
  }

  /** Posts a move, or anything else that answers with an update. */
  async send(route, body) {
    const known = this.events.length;
    try {
      await this.#take(await this.api.post(`${this.path}/${route}`, body));
    } catch (error) {
      if (error.status !== 409 && error.code !== "forbidden") throw error;
      // If the game has moved on, perhaps by this very request whose answer was lost, then
      // showing what happened is the whole explanation.
      await this.catchUp();
      if (this.events.length === known) throw error;
    }
  }

  async #take({ game, events }) {
    // A move's answer and a waiting request bring the same events, in either order.
    if (game.version < this.events.length) return;
    const fresh = events.filter(({ seq }) => seq > this.events.length);
    if (this.events.length + fresh.length < game.version) return this.catchUp();
    this.game = game;
    this.events.push(...fresh);
    if (fresh.length) this.dispatchEvent(new Event("change"));
  }
}
