// The table top, and the strip of facts above it.

import { rich, t } from "../language.js";
import { gameTitle } from "../presets.js";
import { deadlineOf } from "../tables.js";
import { h, sprite } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";
import { die, wager } from "../ui/pieces.js";
import * as words from "../words.js";
import { person, whoTag } from "./narration.js";
import { seatView } from "./seat.js";

// Grid areas by the number of seats, clockwise from the viewer.
const PLACES = {
  2: ["s", "n"],
  3: ["s", "nw", "ne"],
  4: ["s", "w", "n", "e"],
  5: ["s", "w", "nw", "ne", "e"],
  6: ["s", "w", "nw", "n", "ne", "e"],
};
const CONFETTI = 18;

export function felt(feed, scene, onTurn) {
  const { game } = feed;
  const count = game.seats.length;
  const seats = PLACES[count].map((place, offset) =>
    seatView(((scene.viewer ?? 0) + offset) % count, place, feed, scene, onTurn),
  );
  const won = scene.finished && scene.viewer !== null && game.winner === scene.viewer;
  return [
    h("ul.seats", { "aria-label": t("table.seats") }, seats),
    h("div.centre", centre(game, scene, onTurn)),
    won &&
      h(
        "div.confetti",
        Array.from({ length: CONFETTI }, (_, n) => die((n % 6) + 1, { index: n })),
      ),
  ];
}

function centre(game, { round, standing, call, reveal, latest, finished }, onTurn) {
  if (finished && !reveal) return h("p.motto", t("table.game_over"));
  if (!round) return h("p.motto", t("table.highest_opens"));
  // The name is an element of its own, so that a long one can be cut short.
  const acting = (seat, key) => rich(`${key}.${person(game, seat)}`, { name: whoTag(game, seat) });
  if (!standing) {
    return h(
      "p.motto",
      onTurn === null ? t("table.round", { round }) : acting(onTurn, "table.opens"),
    );
  }
  return [
    h("p.caption", acting(standing.seat, `table.stands.${standing.type}`)),
    h("p.stake", { classes: { fresh: standing === latest } }, wager(standing)),
    reveal ? tally(call, reveal) : underStake(standing),
  ];
}

function underStake(standing) {
  if (!standing.truth) return standing.hand && h("p.caption", words.wager(standing));
  const { bluff } = standing.truth;
  const text = bluff ? t("replay.bluff") : t("replay.true");
  return h("p.tally", { classes: { holds: !bluff } }, sprite(bluff ? "mask" : "check"), text);
}

function tally({ call }, { matches, holds, loser }) {
  const poker = holds ? t("table.claim_holds") : t("table.claim_fails");
  const text = matches === null ? poker : t("table.found", { count: matches });
  // With dice to spare a bid holds, but an exact call is wrong.
  const isMet = call === "exact" ? loser === null : holds;
  return h("p.tally", { classes: { holds: isMet } }, sprite(isMet ? "check" : "cross"), text);
}

export function facts(feed, scene) {
  const title = h("p.game-title", { "aria-hidden": "true" }, gameTitle(feed.game));
  return [h("p", roundFacts(scene).join(" · ")), turnClock(feed) || dayClock(feed) || title];
}

/** This is the server's turn, not the scene's: the clock does not wait for "Next round". */
function turnClock({ game, clock }) {
  if (!game.turn?.deadline) return null;
  const { seat, deadline } = game.turn;
  return h("p.clock", sprite("clock"), whoTag(game, seat), countdown(deadline, null, clock));
}

function dayClock(feed) {
  const closing = feed.game.daily && deadlineOf(feed.game);
  if (!closing) return null;
  const time = countdown(closing, () => feed.catchUp());
  return h("p.clock", sprite("clock"), rich("table.closes_in", { time }));
}

export function roundFacts({ rules, round, diceInPlay, oneDie, onesWild, standing }) {
  if (!round) return [t("table.opening_roll")];
  if (words.isPoker(rules)) return [t("table.round", { round })];
  const known = [t("table.round", { round }), words.dice(diceInPlay)];
  if (oneDie) return [...known, t("table.one_die")];
  if (standing?.pure) return [...known, t("table.pure_stands")];
  if (onesWild === null) return known;
  return [...known, onesWild ? t("table.ones_wild") : t("table.no_wilds")];
}
