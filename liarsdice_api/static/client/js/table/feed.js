// One game's state and event log, kept in step with the server.

import { ServerClock } from "../clock.js";
import { t } from "../language.js";
import { dropBookmark, refresh } from "../navigation.js";
import { toastHere } from "../ui/notices.js";
import { missedMove } from "./narration.js";

/**
 * Dispatches "update" for each that it takes, "change" when there are new events, and "reaction".
 * Invariant: `events[n].seq` is `n + 1`.
 */
export class Feed extends EventTarget {
  /** @type {import("../shapes.js").Game} */
  game = null;
  /** @type {import("../shapes.js").GameEvent[]} */
  events = [];
  #lastReaction = 0;
  /** For the turn's deadline. It is monotonic, and is set by `seconds_left` alone. */
  clock = new ServerClock(() => performance.now());

  /** `path` is `/games/{id}` for a seat, or `/invites/{code}` for a watcher. */
  constructor(api, path) {
    super();
    this.api = api;
    this.path = path;
  }

  /** Where to ask for what this feed lacks. `route` is "events" or "stream". */
  address(route) {
    const isSeated = this.path.startsWith("/games/");
    const reactions = isSeated ? `&reactions_after=${this.#lastReaction}` : "";
    return `${this.path}/${route}?after=${this.events.length}${reactions}`;
  }

  /**
   * A signal that aborts as soon as `premise` is false of the game.
   * @param {(game: import("../shapes.js").Game) => unknown} premise
   */
  asLongAs(premise) {
    const holding = new AbortController();
    const check = () => premise(this.game) || holding.abort();
    this.addEventListener("update", check, { signal: holding.signal });
    check();
    return holding.signal;
  }

  async catchUp() {
    const askedAt = this.clock.now();
    await this.take(await this.api.get(this.address("events")), askedAt);
  }

  /** Posts a move, or anything else that answers with an update. */
  async send(route, body) {
    const known = body?.version ?? this.events.length;
    const askedAt = this.clock.now();
    try {
      await this.take(await this.api.post(`${this.path}/${route}`, body), askedAt);
    } catch (error) {
      if (error.status !== 409 && error.code !== "forbidden") throw error;
      await this.catchUp();
      if (this.events.length === known) throw error;
      // A request that was sent again may itself have moved the game on, with its answer lost.
      if (body?.version && !error.retried) toastHere(missedMove(this.game, this.events.slice(known)));
    }
  }

  async take({ game, events, reactions, rewound }, askedAt) {
    if (rewound) this.#startAgain();
    const { deadline, seconds_left } = game.turn ?? {};
    if (seconds_left) this.clock.hear(Date.parse(deadline) - 1000 * seconds_left, askedAt);
    for (const reaction of reactions.filter(({ id }) => id > this.#lastReaction)) {
      this.#lastReaction = reaction.id;
      this.dispatchEvent(new CustomEvent("reaction", { detail: reaction }));
    }
    // A move's answer and the stream bring the same events, in either order.
    if (game.version < this.events.length) return;
    const fresh = events.filter(({ seq }) => seq > this.events.length);
    if (this.events.length + fresh.length < game.version) return this.catchUp();
    // A restored game that has been ended may be back at the very version that is held.
    const hasEnded = game.status === "finished" && this.game && this.game.status !== "finished";
    const isEnd = ({ type }) => type === "game_finished";
    if (hasEnded && !fresh.some(isEnd)) this.#startAgain();
    this.game = game;
    this.events.push(...fresh);
    this.dispatchEvent(new Event("update"));
    if (fresh.length) this.dispatchEvent(new Event("change"));
  }

  /** The server was restored from a backup. Leaving the screen drops all that is held, and throws. */
  #startAgain() {
    dropBookmark(this.game.id);
    refresh();
    toastHere(t("trouble.rewound"));
    this.api.signal.throwIfAborted();
  }
}
