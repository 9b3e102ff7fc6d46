// @ts-check
// In the masthead: the most pressing thing that awaits the player, whatever screen they are on.

import { t } from "./language.js";
import { deadlineOf, isYourMove, tablesOf } from "./tables.js";
import { secondsUntil } from "./time.js";
import { fill, h, picture } from "./ui/dom.js";
import { countdown } from "./ui/figures.js";
import { announce } from "./ui/notices.js";

/** @import { Api } from "./api.js" */
/** @import { Game } from "./shapes.js" */
/** @typedef {{ path: string, text: string, deadline: string | null, seconds: number }} Errand */

// Someone who waits with no deadline is as pressing as one this far off. A result keeps nobody waiting.
const UNTIMED_SECONDS = 600;
const RESULT_SECONDS = Number.MAX_SAFE_INTEGER;

/** @param {Api} api */
export function showAwaiting(api) {
  const place = /** @type {HTMLElement} */ (document.getElementById("awaiting"));
  const tables = tablesOf(api);
  let drawn = "";

  function draw() {
    const [first, ...others] = errands(tables);
    const wanted = first ? [first.path, first.text, first.deadline, others.length].join() : "";
    if (wanted === drawn) return;
    drawn = wanted;
    fill(place, first ? link(first, others.length) : null);
    if (first) announce(first.text);
  }
  tables.addEventListener("change", draw);
  tables.addEventListener("check", draw);
  api.signal.addEventListener("abort", () => fill(place));
}

/**
 * The most pressing first, one for each table, and none for the table on the screen.
 * @param {ReturnType<typeof tablesOf>} tables
 */
function errands({ open, invitations, rematches, results }) {
  return [
    ...open.flatMap(errandsAt),
    ...invitations.map(({ code }) => errand(`/invite/${code}`, t("inbox.invitation_waits"))),
    ...rematches.map(({ game_id }) => errand(`/games/${game_id}`, t("games.rematch_waits"))),
    ...results.map(({ game_id }) => ({
      ...errand(`/games/${game_id}`, t("inbox.result_waits")),
      seconds: RESULT_SECONDS,
    })),
  ]
    .filter(({ path }, index, all) => all.findIndex((other) => other.path === path) === index)
    .filter(({ path }) => !location.hash.startsWith(`#${path}`))
    .sort((a, b) => a.seconds - b.seconds);
}

/** @param {Game} game */
function errandsAt(game) {
  const { id, mode, match, seats, you } = game;
  const [path, deadline] = [`/games/${id}`, deadlineOf(game)];
  if (game.daily && deadline) return [errand(path, t("games.daily_closes"), deadline)];
  if (mode !== "friends") return [];
  if (isYourMove(game)) return [errand(path, t("games.turn_waits"), deadline)];
  return match && you && seats[you.seat].lives ? [errand(path, t("games.in_match"), deadline)] : [];
}

/**
 * @param {string} path
 * @param {string} text
 * @param {string | null} deadline
 * @returns {Errand}
 */
function errand(path, text, deadline = null) {
  return { path, text, deadline, seconds: deadline ? secondsUntil(deadline) : UNTIMED_SECONDS };
}

/**
 * @param {Errand} errand
 * @param {number} count Of the other errands.
 */
function link({ path, text, deadline }, count) {
  const more = count > 0 && picture("span.more", t("inbox.and_more", { count }), `+${count}`);
  return h("a", { href: `#${path}` }, h("span", text), deadline && countdown(deadline), more);
}
