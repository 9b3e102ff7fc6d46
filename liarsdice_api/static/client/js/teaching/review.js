// @ts-check
// After a game: the few moments that decided it, and then each of the player's moves.

import { numeral, paragraph, t } from "../language.js";
import { story } from "../table/narration.js";
import { Scene } from "../table/scene.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { isPoker, wager } from "../words.js";
import { aboutMove, percent } from "./moves.js";

/** @import { GameEvent, ReviewedMove } from "../shapes.js" */
/** @import { Feed } from "../table/feed.js" */

/**
 * @typedef {ReviewedMove & { setting: string }} Row
 * @typedef {{ row: Row, isLost: boolean, story: string }} Showdown A round that the player's own
 *   word ended, as the caller or as the one called.
 */

const MOMENTS = 3;
const UNBROKEN = "\u00a0";
const VERDICTS = ["good", "doubtful", "mistake"];

/** @param {Feed} feed */
export async function showReview(feed) {
  const { moves } = await feed.api.get(`${feed.path}/review`);
  const { rows, showdowns } = replay(feed, moves);
  const moments = decisive(showdowns);
  const tally = VERDICTS.map((verdict) => [
    t(`review.tally.${verdict}`),
    numeral(rows.filter((row) => row.verdict === verdict).length),
  ]);
  dialog(
    t("review.title"),
    h(
      "div.stack.review",
      { tabindex: 0, role: "group", "aria-label": t("review.moves") },
      moments.length > 0 && [h("h3", t("review.decisive")), h("ol.moments", moments.map(moment))],
      h("h3", t("review.every_move")),
      figures(tally),
      h("p.muted", t(rows.length ? "review.how_judged" : "review.no_move")),
      h("ol.rows", rows.map(listed)),
    ),
  );
}

/**
 * @param {Feed} feed
 * @param {ReviewedMove[]} moves
 */
function replay({ game, events }, moves) {
  const scene = new Scene(game);
  const bySeq = new Map(moves.map((move) => [move.seq, move]));
  /** @type {Row[]} */
  const rows = [];
  /** @type {Showdown[]} */
  const showdowns = [];
  for (const event of events) {
    const move = bySeq.get(event.seq);
    if (move) rows.push({ ...move, dice: scene.dice, setting: setting(move, scene) });
    scene.apply(event);
    if (event.type !== "reveal") continue;
    // A move that the clock made is not reviewed.
    const row = rows.find(({ seq }) => seq === scene.call?.seq || seq === scene.standing?.seq);
    if (row)
      showdowns.push({ row, isLost: event.loser === scene.viewer, story: story(game, scene) });
  }
  return { rows, showdowns };
}

/**
 * What the player knew when they moved.
 * @param {ReviewedMove} move
 * @param {Scene} scene
 */
function setting({ chance }, { rules, round, dice, standing, diceInPlay, oneDie, seats }) {
  const shown = seats.flatMap((/** @type {{ shown: number[] }} */ seat) => seat.shown);
  return paragraph(
    t(oneDie ? "narration.one_die_round" : "narration.round", { round }),
    !isPoker(rules) && t("review.in_play", { count: diceInPlay }),
    dice.length > 0 && t("review.you_had", { dice: dice.join(UNBROKEN) }),
    shown.length > 0 && t("review.shown", { dice: shown.join(UNBROKEN) }),
    standing && chance !== null ? facing(standing, chance) : t("review.opening"),
  );
}

/**
 * A claim's odds turn on looks and rerolls, so its sentence leaves them to the `why`.
 * @param {GameEvent} standing
 * @param {number} chance
 */
function facing(standing, chance) {
  return t(`review.facing.${standing.type}`, { wager: wager(standing), chance: percent(chance) });
}

/**
 * The last showdown, and then the lives lost to the worst moves. Later ones weigh more, since
 * fewer lives were left.
 * @param {Showdown[]} showdowns
 */
function decisive(showdowns) {
  /** @param {Showdown} showdown */
  const weight = (showdown) => {
    if (showdown === showdowns.at(-1)) return VERDICTS.length + 1;
    return showdown.isLost ? 1 + VERDICTS.indexOf(showdown.row.verdict) : 0;
  };
  const chosen = showdowns.toSorted((a, b) => weight(a) - weight(b)).slice(-MOMENTS);
  return showdowns.filter((showdown) => chosen.includes(showdown));
}

/** @param {Showdown} showdown */
function moment({ row, isLost, story }) {
  return h("li", { classes: { lost: isLost } }, h("p.outcome", story), explained(row));
}

/** @param {Row} row */
function listed(row) {
  const badge = h(
    "span.badge",
    { "data-verdict": row.verdict },
    t(`review.verdict.${row.verdict}`),
  );
  return h("li", explained(row, badge));
}

/**
 * @param {Row} row
 * @param {Element} [badge]
 */
function explained({ played, best, verdict, dice, why, setting }, badge) {
  return h(
    "div.explained",
    h("div.spread", h("strong", aboutMove("review.played", played, dice)), badge),
    h("small", setting),
    h("p.why", why),
    verdict !== "good" && h("p.better", aboutMove("review.better", best, dice)),
  );
}
