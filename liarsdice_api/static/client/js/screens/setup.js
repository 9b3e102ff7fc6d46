// The choices behind a new game, shared by the first screen and the friends screen.

import { BASE } from "../api.js";
import { t } from "../language.js";
import { teach } from "../teaching/how-to-play.js";
import { choices, clamp, field, select, sheetLink } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { levels } from "../words.js";

const MOST_OPPONENTS = 5;

const sheetUrl = (preset) => `${BASE}/presets/${encodeURIComponent(preset)}/sheet`;

/**
 * `chosen` is `{ preset, friends, computers, level }`, and is kept up to date. The counts are
 * trimmed to the seats that the preset has, and `body()` gives them as a request.
 */
export function setup(presets, chosen) {
  const about = h("p.muted.about");
  const seating = h("div.stack");
  const preset = () => presets.find(({ slug }) => slug === chosen.preset) ?? presets[0];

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

  function draw() {
    const { room, friends, fewest, computers } = seats();
    const strengths = levels().map(([level, name]) => [level, h("span", name)]);
    const { slug, rules, description } = preset();
    teach({ rules, sheet_url: sheetUrl(slug) });
    fill(about, description, " ", sheetLink(sheetUrl(slug), "a"));
    fill(
      seating,
      friends > 0 && counts(t("setup.friends"), "friends", 1, room, friends),
      counts(t("setup.computers"), "computers", fewest, room - friends, computers),
      computers > 0 && choices(t("setup.level"), strengths, chosen.level, change("level")),
    );
  }
  draw();

  const menu = presets.map(({ slug, name }) => [slug, name]);
  return {
    fields: [
      seating,
      field(t("setup.rules"), select(menu, preset().slug, change("preset"))),
      about,
    ],
    body() {
      const { friends, computers } = seats();
      return {
        preset: preset().slug,
        bots: Array(computers).fill(chosen.level),
        open_seats: friends,
      };
    },
  };
}
