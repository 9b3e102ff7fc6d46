// The panel under the felt: whatever the player can do now.

import { paragraph, t } from "../language.js";
import { showRecoveryCode, wantsRecoveryCode } from "../screens/recovery.js";
import { showReview } from "../teaching/review.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import * as words from "../words.js";
import { showDiceCheck } from "./dice-check.js";
import { about, ending, story, verdict, whoTag } from "./narration.js";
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
  let text = scene.round ? t("table.shaking") : t("table.rolling_to_open");
  if (scene.call) text = t("table.lifting");
  else if (onTurn !== null) text = about(game, onTurn, "table.thinking");
  const role = scene.viewer === null ? t("table.watching") : t("table.out_and_watching");
  return h(
    "div.waiting",
    h("p.prompt", text),
    h("span.dots", h("i"), h("i"), h("i")),
    !scene.viewerIsIn && h("p.muted", role),
    !scene.viewerIsIn &&
      game.match && [h("p.muted", t("table.rating_moves_later")), anotherMatch(feed)],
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
    h("p", paragraph(why, isOut && about(feed.game, loser, "narration.out"))),
    runningClock(feed),
    button(t("table.next_round"), () => playback.nextRound(), {
      look: "primary",
      key: "N",
      "data-focus": true,
    }),
  );
}

function result(feed, scene) {
  const { game } = feed;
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
    scene.reveal && h("p", story(game, scene)),
    h("ol.scores", { "aria-label": t("table.points") }, ranking.map(score)),
    yourRating(feed),
    onward(feed),
    h(
      "div.actions",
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
  if (!game.you) return h("a.button.primary", { href: "#/" }, t("table.start_your_own"));
  if (game.daily) {
    const label = game.daily.ranked
      ? t("table.see_your_rank")
      : t("table.back_to_day", { day: words.day(game.daily.date) });
    return h("a.button.primary", { href: `#/daily/${game.daily.date}` }, label);
  }
  return nextGame(feed);
}
