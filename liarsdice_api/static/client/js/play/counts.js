// @ts-check
// Bids and calls as pictures, for one game or for all of a player's.

import { numeral, paragraph, t } from "../language.js";
import { h, picture } from "../ui/dom.js";

/**
 * @typedef {object} Play
 * @property {number} calls
 * @property {number} right_calls
 * @property {number} bids
 * @property {number} bluffs
 * @property {number} bluffs_caught
 */

/** @param {Play} play */
export const gotAway = ({ bluffs, bluffs_caught }) => bluffs - bluffs_caught;

/**
 * A bar for the bids and one for the calls, split by how they went.
 * @param {Play} play
 * @param {Play[]} compared The longest bars among these have the whole width.
 */
export function bars(play, compared) {
  const { bids, bluffs, bluffs_caught, calls, right_calls } = play;
  /** @type {(total: "bids" | "calls", parts: Record<string, number>) => Element} */
  const bar = (total, parts) => {
    const share = play[total] / Math.max(1, ...compared.map((other) => other[total]));
    const filled = Object.entries(parts).filter(([, count]) => count > 0);
    return h(
      "span.split",
      { vars: { share } },
      filled.map(([part, count]) =>
        h("span", { "data-part": part, vars: { count } }, numeral(count, { notation: "compact" })),
      ),
    );
  };
  return picture(
    "div.bars",
    paragraph(
      t("play.said.bids", { bids, bluffs, caught: bluffs_caught }),
      t("play.said.calls", { calls, right: right_calls }),
    ),
    bar("bids", { true: bids - bluffs, away: gotAway(play), caught: bluffs_caught }),
    bar("calls", { right: right_calls, wrong: calls - right_calls }),
  );
}

/** @param {boolean} isComplete If not, a bid that is no known bluff may still be one. */
export function barsLegend(isComplete) {
  return h(
    "div.bars",
    legend({
      true: isComplete ? t("play.part.true") : t("play.part.unknown"),
      away: t("play.part.away"),
      caught: t("play.part.caught"),
    }),
    legend({ right: t("play.part.right"), wrong: t("play.part.wrong") }),
  );
}

/** @param {Record<string, string>} labels By part. */
export function legend(labels) {
  return h(
    "ul.swatches",
    Object.entries(labels).map(([part, label]) => h("li", h("i", { "data-part": part }), label)),
  );
}

/**
 * A share as a ring, with the counts that it comes from. A share of nothing is not drawn as 0%.
 * @param {string} name What the catalogue calls it.
 * @param {number} part
 * @param {number} count
 */
export function ring(name, part, count) {
  const share = count ? part / count : 0;
  return h(
    "li",
    { "data-ring": name },
    h("b.ring", { vars: { share } }, count ? numeral(share, { style: "percent" }) : "–"),
    h("strong", t(`play.ring.${name}`)),
    h("small", t(`play.out_of.${name}`, { part, count })),
  );
}
