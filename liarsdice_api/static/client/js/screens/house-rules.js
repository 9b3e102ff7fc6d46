// @ts-check
// Changing a preset's options. Which mixes conflict is for the server to say.

import { BASE, Problem } from "../api.js";
import { inLanguage, t } from "../language.js";
import { button, field, form, select, submit } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { wordedFor } from "../words.js";

/** @import { Preset, Rules } from "../shapes.js" */
/** @typedef {Rules[string]} Value */

const PATIENCE_MILLISECONDS = 8000;
const SWITCH = [false, true];

/** @type {(least: number, most: number) => number[]} */
const range = (least, most) => Array.from({ length: most - least + 1 }, (_, n) => least + n);

/** @type {Record<string, { values: Value[], needs?: string }>} */
const OPTIONS = {
  dice: { values: range(1, 6) },
  counters: { values: range(1, 9) },
  life_counters: { values: range(0, 9) },
  loss: { values: ["one", "difference"] },
  ones: { values: ["wild", "plain", "dudo"] },
  ladder: { values: ["common", "strict", "loose"] },
  pure_bids: { values: SWITCH },
  bonus_hands: { values: SWITCH },
  exact_call: { values: SWITCH },
  exact_when: { values: ["over_half", "half", "three_seats", "always"], needs: "exact_call" },
  exact_by: { values: ["turn", "anyone"], needs: "exact_call" },
  exact_reward: { values: ["regain", "others_lose"], needs: "exact_call" },
  one_die_round: { values: SWITCH },
  palifico: { values: SWITCH, needs: "one_die_round" },
  show_and_reroll: { values: SWITCH },
};

/** @param {string} option */
const label = (option) => t(`rules.label.${option}`);

/** @type {(rules: Rules, option: string, value: Value) => string} */
function meaning(rules, option, value) {
  if (typeof value === "number") return t(`rules.number.${option}`, { count: value });
  if (typeof value === "boolean") return t(`rules.switch.${value}`);
  return t(`rules.${wordedFor(rules, "rules", `${option}.${value}`)}`);
}

/** @type {(changes: Rules, rules: Rules) => string[]} */
export const inWords = (changes, rules) =>
  Object.entries(changes).map(([option, value]) =>
    t("rules.change", { option: label(option), value: meaning(rules, option, value) }),
  );

/** @param {Rules} rules */
export function sheetOf(rules) {
  const query = Object.entries(rules).map(([option, value]) => [option, String(value)]);
  return `${BASE}/rules/sheet?${new URLSearchParams(query)}`;
}

/**
 * Why rules cannot be played, or `null`. Their sheet is refused as a game of them would be.
 * If it cannot be reached, starting the game will tell.
 * @param {Rules} rules
 */
async function conflictIn(rules) {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  return fetch(inLanguage(sheetOf(rules)), { signal })
    .then(async (answer) => (answer.status === 400 ? new Problem(await answer.json()) : null))
    .catch(() => null);
}

/**
 * @param {Preset} preset
 * @param {Rules} changes The options that differ from the preset's so far.
 * @param {(changes: Rules) => void} adopt
 */
export function editHouseRules(preset, changes, adopt) {
  let rules = { ...preset.rules, ...changes };
  const options = Object.keys(OPTIONS).filter((option) => option in rules);

  /** @param {string} option */
  function menu(option) {
    const items = OPTIONS[option].values.map((value) => [value, meaning(rules, option, value)]);
    /** @param {Value} value */
    const choose = (value) => {
      rules = { ...rules, [option]: value };
      redraw();
      return explain(rules);
    };
    return field(label(option), select(items, rules[option], choose, { name: option }));
  }

  /** @param {string} option */
  function isUsed(option) {
    const { needs } = OPTIONS[option];
    return !needs || rules[needs];
  }

  /** One option can put another out of use, or turn its dice into counters. */
  function redraw() {
    for (const [at, option] of options.entries()) {
      fields[at].hidden = !isUsed(option);
      const items = fields[at].querySelectorAll("option");
      for (const [place, value] of OPTIONS[option].values.entries()) {
        items[place].textContent = meaning(rules, option, value);
      }
    }
  }

  /** @param {Rules} asked */
  async function explain(asked) {
    const conflict = await conflictIn(asked);
    if (asked === rules) fill(editor.querySelector(".refusal"), conflict?.message);
  }

  /** @param {string[]} changed */
  function finish(changed) {
    adopt(Object.fromEntries(changed.map((option) => [option, rules[option]])));
    element.close();
  }

  async function accept() {
    const asked = rules;
    const conflict = await conflictIn(asked);
    // The player may have chosen again, or closed the dialog, while the answer was on its way.
    if (asked !== rules || !element.open) return;
    if (conflict) throw conflict;
    finish(options.filter((option) => isUsed(option) && rules[option] !== preset.rules[option]));
  }

  const fields = options.map(menu);
  const editor = form(
    accept,
    h("div.stack.options-list", fields),
    h(
      "div.actions",
      button(t("rules.reset"), () => finish([])),
      submit(t("rules.use"), "primary"),
    ),
  );
  editor.classList.add("house-rules");
  redraw();
  const element = dialog(t("game.house_rules"), editor);
  return element;
}
