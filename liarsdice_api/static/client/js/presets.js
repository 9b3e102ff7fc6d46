// @ts-check
// The rules on offer, and what they make a game's title.

import { t } from "./language.js";
import { nextChange, onReturn } from "./reconnecting.js";
import { passing, tablesOf } from "./tables.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Preset } from "./shapes.js" */

/** @type {Record<string, Preset[] | undefined>} By language. They come inside the page. */
const known = JSON.parse(document.getElementById("presets")?.textContent ?? "");
const edits = new EventTarget();

const language = () => document.documentElement.lang;
const offered = () => known[language()] ?? [];

/**
 * A screen that shows a game's title calls this first, or `knownPresets`.
 * @param {Api} api
 */
export async function loadPresets(api) {
  const asked = language();
  const { results } = await api.get("/presets?limit=100");
  const isNews = JSON.stringify(results) !== JSON.stringify(known[asked]);
  known[asked] = results;
  if (isNews) edits.dispatchEvent(new Event("change"));
  return offered();
}

/**
 * As they were when last read, which seldom costs a request.
 * @param {Api} api
 */
export const knownPresets = async (api) => known[language()] ?? loadPresets(api);

/**
 * An operator's edit is rare, so this asks only soon after the screen opens, and on each return.
 * @param {Api} api
 */
export function keepPresetsFresh(api) {
  const read = () => loadPresets(api).catch(passing);
  onReturn(read, api.signal);
  // A return brings a check too, and has read them already.
  tablesOf(api).addEventListener("check", read, { once: true, signal: nextChange() });
}

/**
 * @param {(presets: Preset[]) => unknown} listener
 * @param {AbortSignal} signal
 */
export function onPresetsChange(listener, signal) {
  edits.addEventListener("change", () => listener(offered()), { signal });
}

/** @param {Game} game */
export function gameTitle(game) {
  if (game.match) return t("game.rated_match");
  if (game.daily) return game.daily.ranked ? t("game.daily_game") : t("game.daily_practice");
  return rulesName(game);
}

/**
 * A game keeps its preset's slug when its rules are overridden, or the preset is changed. So it
 * goes by a preset's name only while that stands for the very same rules.
 * @param {Pick<Game, "preset" | "rules">} game
 */
export function rulesName({ preset, rules }) {
  const alike = offeredWith(rules);
  return (alike.find(({ slug }) => slug === preset) ?? alike[0])?.name ?? t("game.house_rules");
}

/** @param {Pick<Game, "rules">} game */
export const isOfKnownPreset = ({ rules }) => offeredWith(rules).length > 0;

/** @param {Game["rules"]} rules */
const offeredWith = (rules) => offered().filter((preset) => hasRules(preset, rules));

/** @type {(holder: Preset | Game, rules: Game["rules"]) => boolean} */
export const hasRules = (holder, rules) =>
  Object.entries(rules).every(([option, value]) => holder.rules[option] === value);
