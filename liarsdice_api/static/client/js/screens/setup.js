// The choices behind a new game, shared by the first screen and the friends screen.

import { BASE } from "../api.js";
import { paragraph, t } from "../language.js";
import { createGame } from "../navigation.js";
import { ensurePlayer } from "../player.js";
import { hasRules, keepPresetsFresh, loadPresets, onPresetsChange } from "../presets.js";
import { teach } from "../teaching/how-to-play.js";
import { button, choices, clamp, field, sheetLink } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { toastHere } from "../ui/notices.js";
import { levels } from "../words.js";
import { editHouseRules, inWords, sheetOf } from "./house-rules.js";
import { presetMenu } from "./preset-menu.js";

export const MOST_OPPONENTS = 5;

const sheetUrl = (preset) => `${BASE}/presets/${encodeURIComponent(preset)}/sheet`;

/**
 * `chosen` is `{ preset, friends, computers, level, changes }`, and is kept up to date. The counts
 * are trimmed to the seats that the preset has, and `start` makes a game of them, and a player
 * if there is none.
 */
export function setup(api, presets, chosen) {
  const menu = h("div");
  const about = h("p.muted.about");
  const links = h("div.actions");
  const seating = h("div.stack");
  const preset = () => presets.find(({ slug }) => slug === chosen.preset);
  const chosenRules = () => ({ ...preset().rules, ...chosen.changes });

  function seats() {
    const room = preset().rules.game === "poker_duel" ? 1 : MOST_OPPONENTS;
    const friends = Math.min(chosen.friends, room);
    const fewest = friends ? 0 : 1;
    return { room, friends, fewest, computers: clamp(chosen.computers, fewest, room - friends) };
  }

  const change = (key) => (value) => {
    const row = [...seating.children].findIndex((one) => one.contains(document.activeElement));
    chosen[key] = value;
    draw();
    seating.children[row]?.querySelector(":checked").focus();
  };

  function counts(legend, key, from, most, value) {
    const options = Array.from({ length: MOST_OPPONENTS }, (_, index) => from + index);
    const option = (count) => [count, h("span", count), { disabled: count > most }];
    return choices(legend, options.map(option), value, change(key));
  }

  let editing = null;
  const edit = () => {
    editing = editHouseRules(preset(), chosen.changes, change("changes"));
  };
  const editor = button(t("game.house_rules"), edit, { look: "small" });

  function draw() {
    const { room, friends, fewest, computers } = seats();
    const strengths = levels().map(([level, name]) => [level, h("span", name)]);
    const { slug, name, description } = preset();
    const rules = chosenRules();
    const changed = inWords(chosen.changes, rules);
    const sheet_url = changed.length ? sheetOf(rules) : sheetUrl(slug);
    teach({ rules, sheet_url });
    fill(about, changed.length ? paragraph(t("rules.based_on", { name }), ...changed) : description);
    fill(links, sheetLink(sheet_url, "a.button.small"), editor);
    fill(
      seating,
      friends > 0 && counts(t("setup.friends"), "friends", 1, room, friends),
      counts(t("setup.computers"), "computers", fewest, room - friends, computers),
      computers > 0 && choices(t("setup.level"), strengths, chosen.level, change("level")),
    );
  }

  const choosePreset = (slug) => {
    chosen.changes = {};
    change("preset")(slug);
  };

  function offer(now) {
    const before = preset();
    presets = now;
    if (!preset()) {
      Object.assign(chosen, { preset: presets[0].slug, changes: {} });
      editing?.close();
      toastHere(t("setup.withdrawn"));
    } else if (!hasRules(before, preset().rules)) {
      editing?.close();
      toastHere(t("setup.changed"));
    }
    // An edit may have adopted a house rule, or made it another game with other options.
    const { rules } = preset();
    const differs = ([option, value]) => option in rules && rules[option] !== value;
    chosen.changes = Object.fromEntries(Object.entries(chosen.changes ?? {}).filter(differs));
    fill(menu, field(t("setup.rules"), presetMenu(presets, chosen.preset, choosePreset)));
    draw();
  }
  offer(presets);
  onPresetsChange(offer, api.signal);
  keepPresetsFresh(api);

  return {
    fields: [seating, menu, about, links],
    async start(name, more) {
      const { friends, computers } = seats();
      const body = {
        preset: preset().slug,
        rules: chosen.changes,
        bots: Array(computers).fill(chosen.level),
        open_seats: friends,
      };
      const shown = chosenRules();
      await ensurePlayer(api, name);
      try {
        const game = await createGame(api, { ...body, ...more });
        if (!hasRules(game, shown)) toastHere(t("setup.changed"));
      } catch (error) {
        if (error.cause !== "not_found") throw error;
        await loadPresets(api);
        toastHere(t("setup.withdrawn"));
      }
    },
  };
}
