// The table top, and the strip of facts above it.

import { gameTitle } from "../presets.js";
import { h, sprite } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";
import { die, wager } from "../ui/pieces.js";
import * as words from "../words.js";
import { agreeing, whoTag } from "./narration.js";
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
    h("ul.seats", { "aria-label": "Seats" }, seats),
    h("div.centre", centre(game, scene, onTurn)),
    won &&
      h(
        "div.confetti",
        Array.from({ length: CONFETTI }, (_, n) => die((n % 6) + 1, { index: n })),
      ),
  ];
}

function centre(game, { round, standing, reveal, latest, finished }, onTurn) {
  if (finished && !reveal) return h("p.motto", "Game over");
  if (!round) return h("p.motto", "Highest roll opens");
  // The name is apart from its verb, so that a long one can be cut short.
  const acting = (seat, verb) => [whoTag(game, seat), " ", agreeing(game, seat, verb)];
  if (!standing) return h("p.motto", onTurn === null ? `Round ${round}` : acting(onTurn, "open"));
  return [
    h("p.caption", acting(standing.seat, standing.type)),
    h("p.stake", { classes: { fresh: standing === latest } }, wager(standing)),
    reveal ? tally(reveal) : standing.hand && h("p.caption", words.wager(standing)),
  ];
}

function tally({ matches, holds }) {
  const poker = holds ? "It holds" : "A bluff";
  const text = matches === null ? poker : `${matches} found`;
  return h("p.tally", { classes: { holds } }, sprite(holds ? "check" : "cross"), text);
}

export function facts({ game, clock }, scene) {
  const { turn } = game;
  return [
    h("p", roundFacts(scene).join(" · ")),
    // This is the server's turn, not the scene's: the clock does not wait for "Next round".
    turn?.deadline
      ? h(
          "p.clock",
          sprite("clock"),
          whoTag(game, turn.seat),
          countdown(turn.deadline, null, clock),
        )
      : h("p.game-title", { "aria-hidden": "true" }, gameTitle(game)),
  ];
}

function roundFacts({ rules, round, diceInPlay, oneDie }) {
  if (!round) return ["Opening roll"];
  if (words.isPoker(rules)) return [`Round ${round}`];
  const ones = rules.ones === "plain" ? "no wilds" : "1s wild";
  return [`Round ${round}`, words.dice(diceInPlay), oneDie ? "one-die, no wilds" : ones];
}
