// The panel under the felt: whatever the player can do now.

import { showRecoveryCode, wantsRecoveryCode } from "../screens/recovery.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import * as words from "../words.js";
import { showReview } from "./coaching.js";
import { showDiceCheck } from "./dice-check.js";
import { does, ending, verdict, whoTag } from "./narration.js";
import { anotherMatch, nextGame, ratingChange, yourRating } from "./onward.js";
import { runningClock } from "./timeouts.js";
import { turnControls } from "./turn.js";

export function isYourTurn({ next, onTurn, scene }) {
  return !next && onTurn !== null && onTurn === scene.viewer;
}

export function dockPanel(playback) {
  const { feed, scene } = playback;
  if (scene.finished) return result(feed, scene);
  if (playback.holding) return roundOver(playback);
  if (!isYourTurn(playback)) return waiting(playback);
  const warning = scene.timeouts.warning(scene.viewer);
  return [warning && h("p.warning", warning), turnControls(feed)];
}

function waiting({ feed, scene, onTurn }) {
  const { game } = feed;
  let text = scene.round ? "Shaking the cups" : "Rolling to see who opens";
  if (scene.call) text = "Lifting the cups";
  else if (onTurn !== null) text = `${does(game, onTurn, "are", "is")} thinking`;
  const role = scene.viewer === null ? "You are watching." : "You are out, and watching.";
  return h(
    "div.waiting",
    h("p.prompt", text),
    h("span.dots", h("i"), h("i"), h("i")),
    !scene.viewerIsIn && h("p.muted", role),
    !scene.viewerIsIn &&
      game.match && [h("p.muted", "Your rating moves when the match ends."), anotherMatch(feed)],
  );
}

function roundOver(playback) {
  const { feed, scene } = playback;
  const { why, outcome } = verdict(feed.game, scene);
  const { loser } = scene.reveal;
  const isOut = loser !== null && !scene.seats[loser].lives;
  return h(
    "div.verdict",
    h("h2", { classes: { bad: loser !== null && loser === scene.viewer } }, outcome),
    h("p", why, isOut && ` ${does(feed.game, loser, "are", "is")} out.`),
    runningClock(feed),
    button("Next round", () => playback.nextRound(), {
      look: "primary",
      key: "N",
      "data-focus": true,
    }),
  );
}

function result(feed, scene) {
  const { game } = feed;
  const last = scene.reveal && verdict(game, scene);
  const score = ({ seat, bot, points, rating_change }) =>
    h(
      "li",
      { classes: { you: seat === scene.viewer }, "data-seat": seat },
      whoTag(game, seat),
      h("b", points),
      rating_change !== null && !bot && seat !== scene.viewer && ratingChange(rating_change),
    );
  const ranking = game.seats.toSorted((a, b) => b.points - a.points);
  return h(
    "div.verdict",
    h("h2", ending(game)),
    last && h("p", `${last.why} ${last.outcome}.`),
    h("ol.scores", { "aria-label": "Points" }, ranking.map(score)),
    yourRating(feed),
    onward(feed),
    h(
      "div.actions",
      game.you && button("Review my moves", () => showReview(feed), { look: "small" }),
      button("Check the dice", () => showDiceCheck(feed), { look: "small" }),
      game.you && wantsRecoveryCode() && keepRecord(feed.api),
    ),
  );
}

function keepRecord(api) {
  const accept = async () => (await showRecoveryCode(api)) && offer.remove();
  const offer = button("Get a recovery code", accept, { look: "small" });
  return offer;
}

function onward(feed) {
  const { game } = feed;
  if (!game.you) return h("a.button.primary", { href: "#/" }, "Start your own game");
  if (game.daily) {
    const label = game.daily.ranked ? "See your rank" : `Back to ${words.day(game.daily.date)}`;
    return h("a.button.primary", { href: `#/daily/${game.daily.date}` }, label);
  }
  return nextGame(feed);
}
