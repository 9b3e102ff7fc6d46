// @ts-check
// After a game: who bluffed, who got away with it, and who called well.

import { whenChanged } from "../fresh.js";
import { list, t } from "../language.js";
import { nameOf } from "../names.js";
import { onReturn } from "../reconnecting.js";
import { linkButtons } from "../replay/link.js";
import { whoTag } from "../table/narration.js";
import { button } from "../ui/controls.js";
import { fill, h, sprite } from "../ui/dom.js";
import { bars, barsLegend, gotAway } from "./counts.js";

/** @import { Game } from "../shapes.js" */
/** @import { Feed } from "../table/feed.js" */
/** @import { Play } from "./counts.js" */

/**
 * @typedef {Play & { seat: number }} SeatPlay
 * @typedef {{ seats: SeatPlay[], complete: boolean }} Summary
 */

/** @type {Record<string, { icon: string, count: (play: Play) => number, tries: keyof Play }>} */
const HONOURS = {
  bluffed: { icon: "mask", count: (play) => play.bluffs, tries: "bids" },
  away: { icon: "smile", count: gotAway, tries: "bluffs" },
  called: { icon: "check", count: (play) => play.right_calls, tries: "calls" },
};

/**
 * A player's own game, with the way to its replay. Midnight and other devices change both.
 * @param {Feed} feed
 */
export function ownSummary(feed) {
  const element = summarySection();
  let current = new AbortController();
  const draw = whenChanged((/** @type {any} */ summary) => {
    current.abort();
    current = new AbortController();
    const hadFocus = element.contains(document.activeElement);
    const actions = linkButtons(feed, summary, read, () => current.signal);
    fill(element, summaryOf(feed, summary, actions));
    if (hadFocus) element.focus({ preventScroll: true });
  });
  /** @returns {Promise<void>} */
  const read = () => feed.api.get(`${feed.path}/summary`).then(draw);
  onReturn(read, feed.api.signal);
  read();
  return element;
}

/** @param {unknown[]} children */
export const summarySection = (...children) => h("div.stack.summary", { tabindex: -1 }, children);

/** On a phone the summary lies below the screen. */
export function summaryButton() {
  const reveal = () => {
    const summary = /** @type {HTMLElement} */ (document.querySelector(".summary"));
    summary.focus({ preventScroll: true });
    summary.scrollIntoView();
  };
  return button(t("play.to_summary"), reveal, { look: "small.to-summary" });
}

/**
 * @param {{ game: Game, events: { type: string }[] }} log
 * @param {Summary} summary
 * @param {Element} [actions]
 */
export function summaryOf({ game, events }, { seats, complete }, actions) {
  const hasBids = seats.some(({ bids }) => bids > 0);
  const hasTimeouts = events.some(({ type }) => type === "timeout");
  /** @param {SeatPlay} play */
  const row = (play) =>
    h("li", { "data-seat": play.seat }, whoTag(game, play.seat), bars(play, seats));
  return [
    h("h2", t("play.title")),
    !complete && h("p.muted", t("play.incomplete")),
    hasBids && hasTimeouts && h("p.muted", t("play.timeouts")),
    hasBids ? honours(game, seats) : h("p.muted", t("play.no_bids")),
    hasBids && complete && !seats.some(({ bluffs }) => bluffs) && h("p.muted", t("play.no_bluffs")),
    actions,
    hasBids && [h("ul.seat-plays", seats.map(row)), barsLegend(complete)],
  ];
}

/**
 * Each goes to whoever did it most often, and among those, in the fewest tries.
 * @param {Game} game
 * @param {SeatPlay[]} seats
 */
function honours(game, seats) {
  /** @param {SeatPlay} play */
  const name = ({ seat }) => (seat === game.you?.seat ? t("game.you") : nameOf(game.seats[seat]));
  const rows = Object.entries(HONOURS).map(([honour, { icon, count, tries }]) => {
    const [best] = seats.toSorted((a, b) => count(b) - count(a) || a[tries] - b[tries]);
    if (!count(best)) return null;
    const tied = seats.filter((play) => count(play) === count(best) && play[tries] === best[tries]);
    return h(
      "li",
      { "data-honour": honour },
      sprite(icon),
      h(
        "div",
        h("small", t(`play.honour.${honour}`)),
        h("strong", list(tied.map(name))),
        h("small", t(`play.out_of.${honour}`, { part: count(best), count: best[tries] })),
      ),
    );
  });
  return rows.some(Boolean) && h("ul.honours", rows);
}
