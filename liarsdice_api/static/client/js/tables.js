// @ts-check
// The player's unfinished games and their inbox, kept fresh on every screen.

import { ignoring } from "./api.js";
import { hasPlayer } from "./player.js";
import { nextChange, pause } from "./reconnecting.js";
import { secondsUntil } from "./time.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Inbox, InboxItem, Invitation, Result } from "./shapes.js" */

// The inbox is not long-polled. That would use up one of the browser's connections, and be answered
// twice for each turn at the table on the screen.
const BRISK_SECONDS = 5;
const QUIET_SECONDS = 30;
// A turn with a longer clock than this is in no danger from a late check.
const SHORT_CLOCK_SECONDS = 600;

/** @type {Tables | null} */
let current = null;
/** @type {Map<string, string>} When each day closes. Only the server knows its time zone. */
const closings = new Map();

/** @param {Api} api */
export function tablesOf(api) {
  if (current?.api === api) return current;
  const tables = new Tables(api);
  if (!api.signal.aborted) current = tables;
  return tables;
}

/** For a change that outlasts the screen which began it. */
export const reloadTables = () => current?.reload();

/** @param {string} id */
export const isShowing = (id) => location.hash.startsWith(`#/games/${id}`);

/** @param {Game} game */
export const isYourMove = ({ turn, you }) => turn !== null && turn.seat === you?.seat;

/** @param {Game} game */
export const hasShortClock = ({ turn_seconds }) =>
  turn_seconds > 0 && turn_seconds <= SHORT_CLOCK_SECONDS;

/**
 * When time will act for the player: a match starts, their turn runs out, or their day closes.
 * @param {Game} game
 */
export function deadlineOf(game) {
  if (game.daily) return (game.daily.ranked && game.turn && closings.get(game.daily.date)) || null;
  if (game.status === "waiting") return game.match?.starts_at ?? null;
  return (isYourMove(game) && game.turn?.deadline) || null;
}

/** Dispatches "check" each time that it has asked the server, and "change" before that on news. */
class Tables extends EventTarget {
  /** @type {Game[]} */
  open = [];
  /** @type {InboxItem[]} The finished games whose rematch keeps a seat for the player. */
  rematches = [];
  /** @type {Invitation[]} */
  invitations = [];
  /** @type {Result[]} Those that the player has yet to see. */
  results = [];
  /** Whether the screen lists them all, and not only those that await the player. */
  isListed = false;
  /** @type {Promise<any> | null} */
  #today = null;
  #inbox = "";
  #reads = 0;
  #checksSinceNews = 0;
  #nextNews = new AbortController();

  /** @param {Api} api */
  constructor(api) {
    super();
    this.api = api;
    this.ready = this.reload();
    this.ready.catch(passing).then(() => this.#watch());
  }

  async reload() {
    if (!hasPlayer()) return;
    const read = ++this.#reads;
    /** @type {[Inbox, { results: Game[] }]} */
    const [inbox, { results: open }] = await Promise.all([
      this.api.get("/players/me/inbox"),
      this.api.get("/games?finished=false&limit=100"),
    ]);
    // A request for today that is under way may spare the one below.
    await this.#today;
    for (const { daily } of open) {
      if (daily?.ranked && !closings.has(daily.date)) await readDay(this.api, daily.date);
    }
    if (read !== this.#reads) return;
    const before = this.#state();
    this.open = open;
    this.rematches = inbox.items.filter(({ kind }) => kind === "rematch");
    this.invitations = inbox.invitations;
    this.results = inbox.results;
    this.#inbox = elsewhere(inbox);
    if (this.#state() === before) return;
    this.#checksSinceNews = 0;
    this.#nextNews.abort();
    this.#nextNews = new AbortController();
    this.dispatchEvent(new Event("change"));
  }

  /** Today's daily game. Those who ask at once share one request. */
  today() {
    this.#today ??= readDay(this.api, "today").finally(() => {
      this.#today = null;
    });
    return this.#today;
  }

  #state() {
    // A decline is no event, and so leaves the version as it was.
    const games = this.open.map(({ id, version, invite }) => [id, version, invite]);
    return JSON.stringify([games, this.rematches, this.invitations, this.results]);
  }

  async #watch() {
    for (;;) {
      const [returned, news] = [nextChange(), this.#nextNews.signal];
      await pause(this.#secondsToWait(), this.api.signal, AbortSignal.any([returned, news]));
      // The wait was chosen for games that have since changed.
      if (news.aborted && !returned.aborted) continue;
      this.#checksSinceNews = returned.aborted ? 0 : this.#checksSinceNews + 1;
      await this.#check(returned.aborted).catch(passing);
      this.dispatchEvent(new Event("check"));
    }
  }

  /** Only a short clock cannot wait. Other news is likeliest soon after the last. */
  #secondsToWait() {
    const live = this.#liveElsewhere();
    if (live.some(hasShortClock)) return BRISK_SECONDS;
    if (!live.length && this.open.some(({ id }) => isShowing(id))) return QUIET_SECONDS;
    return Math.min(BRISK_SECONDS + this.#checksSinceNews, QUIET_SECONDS);
  }

  #liveElsewhere() {
    return this.open.filter(({ id, mode }) => mode === "friends" && !isShowing(id));
  }

  /** @param {boolean} hasReturned */
  async #check(hasReturned) {
    const live = this.#liveElsewhere();
    // A hidden tab still shows its title, where the list of games tells of a turn.
    if (!hasPlayer() || (document.hidden && !(this.isListed && live.length))) return;
    // The inbox does not tell of a table that starts or closes, nor of a guest who declines.
    const isWatched = !document.hidden && live.some(({ match }) => match || this.isListed);
    if (hasReturned || isWatched || this.open.some(isOverdue)) return this.reload();
    if (elsewhere(await this.api.get("/players/me/inbox")) !== this.#inbox) await this.reload();
  }
}

/** For a check that nobody asked for: the next one makes up for it. */
export const passing = ignoring("server_error", "throttled");

/** @param {Game} game */
function isOverdue(game) {
  const deadline = deadlineOf(game);
  return deadline !== null && secondsUntil(deadline) === 0;
}

/**
 * @param {Api} api
 * @param {string} date
 */
async function readDay(api, date) {
  const day = await api.get(`/daily/${date}`);
  closings.set(day.date, day.closes_at);
  return day;
}

/** @param {Inbox} inbox */
function elsewhere({ items, invitations, results }) {
  const others = items.filter(({ kind, game_id }) => kind === "rematch" || !isShowing(game_id));
  return JSON.stringify([others, invitations, results]);
}
