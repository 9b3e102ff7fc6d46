// The panel under the felt: whatever the player can do now.

import { paragraph, t } from "../language.js";
import { summaryButton } from "../play/summary.js";
import { showRecoveryCode, wantsRecoveryCode } from "../screens/recovery.js";
import { showReview } from "../teaching/review.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import * as words from "../words.js";
import { showDiceCheck } from "./dice-check.js";
import { about, ending, story, verdict, whoIsOut, whoTag, whyOut } from "./narration.js";
import { anotherMatch, nextGame, ratingChange, watchNext, yourRating } from "./onward.js";
import { mayCallOutOfTurn, outOfTurnControls } from "./out-of-turn.js";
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

function waiting(playback) {
  const { feed, scene, onTurn } = playback;
  const { game } = feed;
  let text = scene.round ? t("table.shaking") : t("table.rolling_to_open");
  if (scene.call) text = t("table.lifting");
  else if (onTurn !== null) text = about(game, onTurn, "table.thinking");
  const role = scene.viewer === null ? t("table.watching") : t("table.out_and_watching");
  const pause = [h("p.prompt", text), h("span.dots", h("i"), h("i"), h("i"))];
  if (mayCallOutOfTurn(playback)) return outOfTurnControls(feed, scene.standing, pause);
  const exit = whyOut(game, scene, scene.viewer);
  return h(
    "div.waiting",
    pause,
    !scene.viewerIsIn && h("p.muted", exit ? paragraph(exit, t("table.watching")) : role),
    !scene.viewerIsIn &&
      game.match && [h("p.muted", t("table.rating_moves_later")), anotherMatch(feed)],
  );
}

function roundOver(playback) {
  const { feed, scene } = playback;
  const { why, outcome } = verdict(feed.game, scene);
  return h(
    "div.verdict",
    h("h2", { classes: { bad: scene.losses[scene.viewer] > 0 } }, outcome),
    h("p", paragraph(why, whoIsOut(feed.game, scene))),
    runningClock(feed),
    button(t("table.next_round"), () => playback.nextRound(), {
      look: "primary",
      key: "N",
      "data-focus": true,
    }),
  );
}

export function scores(game, scene) {
  const score = ({ seat, bot, points, rating_change }) =>
    h(
      "li",
      { classes: { you: seat === scene.viewer }, "data-seat": seat },
      whoTag(game, seat),
      h("b", points),
      rating_change !== null && !bot && seat !== scene.viewer && ratingChange(rating_change),
    );
  const ranking = game.seats.toSorted((a, b) => b.points - a.points);
  return h("ol.scores", { "aria-label": t("table.points") }, ranking.map(score));
}

function result(feed, scene) {
  const { game } = feed;
  const leavers = [...new Set([scene.viewer, scene.lastOut])];
  const account = paragraph(
    ...leavers.map((seat) => whyOut(game, scene, seat)),
    scene.reveal && story(game, scene),
  );
  return h(
    "div.verdict",
    h("h2", ending(game)),
    account !== "" && h("p", account),
    scores(game, scene),
    yourRating(feed),
    onward(feed),
    h(
      "div.actions",
      game.you && summaryButton(),
      game.you && button(t("table.review"), () => showReview(feed), { look: "small" }),
      button(t("check.title"), () => showDiceCheck(feed), { look: "small" }),
      game.you && wantsRecoveryCode() && keepRecord(feed.api),
    ),
  );
}

function keepRecord(api) {
  const accept = async () => (await showRecoveryCode(api)) && offer.remove();
  const offer = button(t("account.get_code_briefly"), accept, { look: "small" });
  return offer;
}

function onward(feed) {
  const { game } = feed;
  if (!game.you) return watchNext(feed);
  if (game.daily) {
    const label = game.daily.ranked
      ? t("table.see_your_rank")
      : t("table.back_to_day", { day: words.day(game.daily.date) });
    return h("a.button.primary", { href: `#/daily/${game.daily.date}` }, label);
  }
  return nextGame(feed);
}
