// @ts-check
// Charts of daily scores: everybody's on one day, and one player's over all days.

import { numeral, t } from "../language.js";
import { card, h } from "../ui/dom.js";
import { barChart, figures, tally } from "../ui/figures.js";

/**
 * @typedef {object} Record
 * @property {number} played
 * @property {number} wins
 * @property {number} best_streak
 * @property {{ points: number, days: number }[]} distribution
 */

/**
 * @param {{ points: number, players: number }[]} distribution
 * @param {number | undefined} yours
 */
export function everybodysScores(distribution, yours) {
  /** @type {(points: number, count: number) => string} */
  const said = (points, count) =>
    points === yours
      ? t("daily.players_at_yours", { points, count })
      : t("daily.players_at", { points, count });
  return card(
    t("daily.how_everybody_did"),
    chart(
      distribution.map(({ points, players }) => [points, players]),
      yours,
      said,
    ),
    h("p.muted", yours === undefined ? t("daily.by_points") : t("daily.by_points_and_yours")),
  );
}

/**
 * @param {Record} record
 * @param {number | null} thisDays
 */
export function yourRecord({ played, wins, best_streak, distribution }, thisDays) {
  const element = card(
    t("daily.your_record"),
    figures([
      tally("tally.days_played", played),
      tally("tally.wins", wins),
      tally("tally.best_streak", best_streak),
    ]),
    chart(
      distribution.map(({ points, days }) => [points, days]),
      thisDays,
      (points, count) => t("daily.days_at", { points, count }),
    ),
    h("p.muted", t("daily.days_by_points")),
  );
  element.classList.add("record");
  return element;
}

/**
 * @param {[points: number, count: number][]} scores The highest first.
 * @param {number | null | undefined} marked
 * @param {(points: number, count: number) => string} said
 */
function chart(scores, marked, said) {
  const columns = scores.toReversed().map(([points, count]) => ({
    value: count,
    top: numeral(count, { notation: "compact" }),
    foot: numeral(points),
    marked: points === marked,
    said: said(points, count),
  }));
  // A year of days under several rules has more scores than a phone has room for.
  return h("div.scrolls", { tabindex: 0 }, barChart(columns));
}
