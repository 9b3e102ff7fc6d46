// @ts-check
// The rules on offer, and what they make a game's title.

import { t } from "./language.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Preset } from "./shapes.js" */

/** @type {Preset[]} */
let offered = [];

/**
 * A screen that shows a game's title calls this first.
 * @param {Api} api
 */
export async function loadPresets(api) {
  offered = (await api.get("/presets?limit=100")).results;
  return offered;
}

/**
 * A game keeps its preset's slug when its rules are overridden, or the preset is changed. So it
 * goes by a preset's name only while that stands for the very same rules.
 * @param {Game} game
 */
export function gameTitle({ daily, match, preset, rules }) {
  if (match) return t("game.rated_match");
  if (daily) return daily.ranked ? t("game.daily_game") : t("game.daily_practice");
  const alike = offered.filter((other) =>
    Object.entries(rules).every(([option, value]) => other.rules[option] === value),
  );
  return (alike.find(({ slug }) => slug === preset) ?? alike[0])?.name ?? t("game.house_rules");
}
