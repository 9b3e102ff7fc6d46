// @ts-check
// After a game with a rematch: what it did to your rating, and the ways to the next.

import { Problem } from "../api.js";
import { blocksOf } from "../blocking.js";
import { paragraph, t } from "../language.js";
import {
  declineRematch,
  findMatch,
  hasCompany,
  isShutOut,
  joinRematch,
  lastRematch,
  matchComputers,
  rematch,
  rematchState,
  rematchToWatch,
  watchRematch,
} from "../matches.js";
import { announceChange } from "../reconnecting.js";
import { accept } from "../rivals/invitations.js";
import { challengeButton } from "../rivals/picker.js";
import { passing, tablesOf } from "../tables.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";

/** @import { Game, Rating } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

// The causes for which a match that moved no rating is still one of the rating's `games`.
const COUNTED = [null, "as_expected", "ceiling"];

/** @param {number} change */
export function ratingChange(change) {
  const sign = ["−", "±", "+"][Math.sign(change) + 1];
  return h(
    "span.change",
    { classes: { up: change > 0, down: change < 0 } },
    sign,
    Math.abs(change),
  );
}

/** @param {Feed} feed */
export function yourRating({ api, game }) {
  const seat = game.you && game.seats[game.you.seat];
  if (!seat || seat.rating_change === null) return null;
  // Not the seat's rating plus its change: another match may have moved it as well.
  const value = h("b");
  const label = h("span", t("ratings.yours"));
  const why = seat.rating_cause && t(`ratings.cause.${seat.rating_cause}`);
  const cause = why && h("p.muted.rating-cause", why);
  api.get("/players/me").then((/** @type {{ rating: Rating }} */ { rating }) => {
    fill(value, rating.value);
    if (!rating.provisional) return;
    fill(label, t("ratings.yours_provisional"));
    if (!COUNTED.includes(seat.rating_cause)) fill(cause, paragraph(why, t("ratings.not_counted")));
  });
  return h(
    "div.your-rating",
    h("a.rating", { href: "#/ratings" }, label, value, ratingChange(seat.rating_change)),
    cause,
  );
}

/** @param {Feed} feed */
export function anotherMatch({ api, game }) {
  return button(t("table.another_match"), () => findMatch(api, game), { look: "primary" });
}

/** @param {Feed} feed */
export function nextGame(feed) {
  const { api, game } = feed;
  const element = h("div.stack.onward");
  const tables = tablesOf(api);
  const own = game.you && game.seats[game.you.seat].player_id;
  const open = () => ask(rematch(api, game));
  const join = () => ask(joinRematch(api, game.id));
  const decline = () => declineRematch(api, game.id, game.version);
  const isAtCeiling = game.you && game.seats[game.you.seat].rating_cause === "ceiling";
  const others = game.seats.filter(({ seat }) => seat !== game.you?.seat);
  const raiseCeiling = () => matchComputers(api, game);
  const challenge = challengeButton(api, others, "small");
  /** @type {string | undefined} */
  let drawn;
  let checks = 0;

  /** @param {string} state "offered", "open", or what stands in the way of a rematch. */
  function draw(state) {
    // Only a refusal tells of a match's rematch that has started, and no check may undo that.
    if (state === drawn || drawn === "missed") return;
    drawn = state;
    const [isOffered, look] = [state === "offered", game.match ? "small" : "primary"];
    const isDeadEnd = !isOffered && state !== "open" && !game.match;
    if (isOffered) announce(t("narration.rematch"));
    fill(
      element,
      state === "missed" && h("p.muted", t("table.rematch_missed")),
      state === "played" && h("p.muted", t("table.rematch_played")),
      game.match && anotherMatch(feed),
      h(
        "div.actions",
        isAtCeiling && button(t("ratings.play_computers"), raiseCeiling, { look: "small" }),
        isOffered && button(t("table.join_rematch"), join, { look }),
        state === "open" && button(t("table.rematch"), open, { look }),
        isDeadEnd && h("a.button.primary", { href: "#/" }, t("trouble.back_to_start")),
        isOffered ? button(t("table.decline_rematch"), decline, { look: "small" }) : challenge,
      ),
    );
  }

  /** @param {Promise<void>} request */
  async function ask(request) {
    try {
      await request;
    } catch (error) {
      if (error instanceof Problem && error.cause === "started") draw("missed");
      else if (error instanceof Problem) check();
      throw error;
    }
  }

  async function check() {
    // Each offer makes the dock build another of these in its place.
    if (drawn && !element.isConnected) return;
    const turn = ++checks;
    if (tables.rematches.some(({ game_id }) => game_id === game.id)) return draw("offered");
    const atFirst = hasCompany(api, game, own) ? "open" : "alone";
    if (!drawn || !hasRematch(feed)) draw(atFirst);
    if (!hasRematch(feed)) return;
    const state = await rematchState(api, game, own).catch(passing);
    if (state && turn === checks) draw(state);
  }
  check();
  tables.addEventListener("change", check);
  // A table with no seat for the player is in no list of theirs, so nothing tells what becomes of it.
  const mayChange = () => drawn !== "missed" && drawn !== "played";
  tables.addEventListener("check", () => !document.hidden && mayChange() && check());
  if (challenge) blocksOf(api).addEventListener("change", check);
  return element;
}

/**
 * The way on for someone with no seat: to the rematch while there is one to see.
 * @param {Feed} feed
 * @param {string} homeward
 */
export function watchNext(feed, homeward = t("table.start_your_own")) {
  const { api, game } = feed;
  const watch = button(t("lobby.watch_next"), () => watchRematch(api, game), { look: "primary" });
  let hasStarted = false;
  return wayOn(feed, homeward, async () => {
    if (hasStarted) return watch;
    const next = await rematchToWatch(api, game);
    hasStarted = Boolean(next?.started);
    return next && watch;
  });
}

/**
 * The way on from a table that closed unplayed. It changes when the rematch is offered again.
 * @param {Feed} feed
 */
export function afterClosing(feed) {
  const { api, game } = feed;
  if (!game.you) return watchNext(feed, t("trouble.back_to_start"));
  const look = { look: "primary" };
  async function takeSeat() {
    const { invite } = await lastRematch(api, game);
    if (invite) await accept(api, invite.code).finally(announceChange);
  }
  const watch = button(t("lobby.watch_next"), () => watchRematch(api, game), look);
  const join = button(t("table.join_rematch"), takeSeat, look);
  const open = button(t("table.rematch"), () => rematch(api, game), look);
  return wayOn(feed, t("trouble.back_to_start"), async () => {
    const last = await lastRematch(api, game);
    if (last.started) return watch;
    if (last.status !== "waiting") return open;
    return (await isShutOut(api, last)) ? watch : join;
  });
}

/**
 * A link home and, once the game has had a rematch, the button that suits what has become of it.
 * @param {Feed} feed
 * @param {string} homeward
 * @param {() => Promise<HTMLElement | null>} choose
 */
function wayOn(feed, homeward, choose) {
  const home = h("a.button.primary", { href: "#/" }, homeward);
  const element = h("div.actions", home);
  let checks = 0;

  async function check() {
    if (!hasRematch(feed)) return;
    const turn = ++checks;
    const way = await choose();
    if (turn !== checks || way === home.previousElementSibling) return;
    home.previousElementSibling?.remove();
    if (way) home.before(way);
    home.className = way ? "button small" : "button primary";
  }
  const recheck = () => element.isConnected && !document.hidden && check().catch(passing);
  check().catch(passing);
  feed.addEventListener("change", recheck);
  // Nothing in this game's log tells that its rematch has started or closed.
  for (const news of ["change", "check"]) tablesOf(feed.api).addEventListener(news, recheck);
  return element;
}

/** @param {Feed} feed */
const hasRematch = ({ game, events }) =>
  game.mode === "friends" && events.at(-1)?.type === "rematch";
