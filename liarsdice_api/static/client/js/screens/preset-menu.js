// @ts-check
// The presets as a newcomer knows them: by where they learned the game.

import { t } from "../language.js";
import { h } from "../ui/dom.js";

/** @import { Preset, Rules } from "../shapes.js" */

/**
 * An operator's own preset may have one of these slugs, so each must have its telltale rule too.
 * @type {[slug: string, option: string, value: Rules[string]][]}
 */
const ORIGINS = [
  ["classic", "ones", "wild"],
  ["dudo", "ones", "dudo"],
  ["zhai", "pure_bids", true],
  ["calza", "palifico", true],
  ["spot-on", "exact_reward", "others_lose"],
  ["difference", "loss", "difference"],
];

/**
 * @param {Preset[]} presets
 * @param {string} chosen
 * @param {(slug: string) => void} choose
 */
export function presetMenu(presets, chosen, choose) {
  const known = ORIGINS.flatMap(([slug, option, value]) =>
    presets.filter((preset) => preset.slug === slug && preset.rules[option] === value),
  );
  const others = presets.filter((preset) => !known.includes(preset));
  /** @type {(value: string, text: string) => HTMLElement} */
  const item = (value, text) => h("option", { value, selected: value === chosen }, text);
  /** @type {(label: string, items: HTMLElement[]) => HTMLElement | false} */
  const group = (label, items) => items.length > 0 && h("optgroup", { label }, items);
  const menu = h(
    "select",
    { onchange: () => choose(menu.value) },
    group(
      t("setup.where_learned"),
      known.map(({ slug, name }) => item(slug, t(`setup.from.${slug}`, { name }))),
    ),
    group(
      t("setup.other_rules"),
      others.map(({ slug, name }) => item(slug, name)),
    ),
  );
  return menu;
}
