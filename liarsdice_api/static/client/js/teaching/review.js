// @ts-check
// After a game: the few moments that decided it, and then each of the player's moves.

import { numeral, paragraph, t } from "../language.js";
import { story } from "../table/narration.js";
import { Scene } from "../table/scene.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { isPoker, wager } from "../words.js";
import { aboutMove, kindOfStanding, percent } from "./moves.js";

/** @import { Move, ReviewedMove } from "../shapes.js" */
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
    numeral(rows.filter((row) => verdictOn(row) === verdict).length),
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
    const isLost = scene.losses[scene.viewer] > 0;
    if (row) showdowns.push({ row, isLost, story: story(game, scene) });
  }
  return { rows, showdowns };
}

/**
 * What the player knew when they moved.
 * @param {ReviewedMove} move
 * @param {Scene} scene
 */
function setting({ chance }, scene) {
  const { rules, round, dice, diceInPlay, oneDie, seats } = scene;
  const shown = seats.flatMap((/** @type {{ shown: number[] }} */ seat) => seat.shown);
  return paragraph(
    t(oneDie ? "narration.one_die_round" : "narration.round", { round }),
    !isPoker(rules) && t("review.in_play", { count: diceInPlay }),
    dice.length > 0 && t("review.you_had", { dice: dice.join(UNBROKEN) }),
    shown.length > 0 && t("review.shown", { dice: shown.join(UNBROKEN) }),
    facing(scene, chance),
  );
}

/**
 * @param {Scene} scene
 * @param {number | null} chance
 */
function facing({ rules, standing, latest }, chance) {
  if (!standing || chance === null) return t("review.opening");
  const values = { wager: wager(standing), chance: percent(chance) };
  return t(`review.facing.${kindOfStanding(rules, standing, latest)}`, values);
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

/**
 * A call out of turn has no other move to be judged against, so it earns no praise either.
 * @param {Row} row
 */
const verdictOn = ({ verdict, out_of_turn }) => (out_of_turn ? "out_of_turn" : verdict);

/** @param {Row} row */
function listed(row) {
  const verdict = verdictOn(row);
  const badge = h("span.badge", { "data-verdict": verdict }, t(`review.verdict.${verdict}`));
  return h("li", explained(row, badge));
}

/**
 * @param {Row} row
 * @param {Element} [badge]
 */
function explained(row, badge) {
  const { played, played_chance, best, best_chance, verdict, dice, why, setting } = row;
  /** @type {(key: string, made: Move, chance: number | null) => string} */
  const named = (key, made, chance) => {
    const move = aboutMove(key, made, dice);
    return chance === null ? move : t("review.with_chance", { move, chance: percent(chance) });
  };
  return h(
    "div.explained",
    h("div.spread", h("strong", named("review.played", played, played_chance)), badge),
    h("small", setting),
    h("p.why", why),
    verdict !== "good" && h("p.better", named("review.better", best, best_chance)),
  );
}
