// @ts-check
// A challenge takes one tap, because its terms are those that the player last chose.

import { Problem } from "../api.js";
import { blockedPlayers } from "../blocking.js";
import { t } from "../language.js";
import { nameOf } from "../names.js";
import { createGame, go, refresh } from "../navigation.js";
import { hasRules, knownPresets, loadPresets } from "../presets.js";
import { presetMenu } from "../screens/preset-menu.js";
import { A_DAY, turnTime, turnTimeField } from "../screens/turn-time.js";
import { recall, remember } from "../storage.js";
import { isHost } from "../table/lineup.js";
import { tablesOf } from "../tables.js";
import { field } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { Api } from "../api.js" */
/** @import { Game, Person, Preset } from "../shapes.js" */
/** @typedef {{ preset: string, turn_seconds: number }} Terms */

// Whoever is challenged may be away, so the game is by turns.
const USUAL = { preset: "classic", turn_seconds: A_DAY };

/** @type {{ summary: Element, terms: Terms } | null} While it shows, another tab cannot change it. */
let menu = null;

/**
 * @param {Preset[]} presets
 * @returns {Terms}
 */
function termsAmong(presets) {
  const chosen = menu?.summary.isConnected ? menu.terms : { ...USUAL, ...recall("challenge") };
  const isOffered = presets.some(({ slug }) => slug === chosen.preset);
  return isOffered ? chosen : { ...chosen, preset: USUAL.preset };
}

/**
 * Opens a table for these people, unless one like it already waits for them.
 * @param {Api} api
 * @param {Person[]} people
 */
export async function challenge(api, people) {
  const tables = tablesOf(api);
  const [presets] = await Promise.all([knownPresets(api), tables.reload()]);
  const [terms, invite] = [termsAmong(presets), people.map(({ player_id }) => player_id)];
  const waiting = tables.open.find((game) => asks(game, invite, terms, presets));
  if (waiting) return go(`/games/${waiting.id}`);
  try {
    await createGame(api, { ...terms, invite, bots: [] });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.cause === "not_found") {
      await loadPresets(api);
      error.message = t("setup.withdrawn");
    } else if (error.cause === "stranger") error.message = await whyOutOfReach(api, people);
    else throw error;
    refresh();
    throw error;
  }
}

/**
 * The server calls them strangers, but only people whom the player has met are offered.
 * @param {Api} api
 * @param {Person[]} people
 */
async function whyOutOfReach(api, people) {
  const ids = (await blockedPlayers(api)).map(({ player_id }) => player_id);
  const blocked = people.find(({ player_id }) => ids.includes(player_id));
  if (blocked) return t("moderation.blocked", { name: nameOf(blocked) });
  if (people.length > 1) return t("rivals.some_out_of_reach");
  return t("rivals.out_of_reach", { name: nameOf(people[0]) });
}

/**
 * @param {Game} game
 * @param {(string | null)[]} ids
 * @param {Terms} terms
 * @param {Preset[]} presets
 */
function asks(game, ids, { preset, turn_seconds }, presets) {
  const invited = game.invite?.invited ?? [];
  return (
    game.status === "waiting" &&
    isHost(game) &&
    game.preset === preset &&
    presets.some((offered) => offered.slug === preset && hasRules(offered, game.rules)) &&
    game.turn_seconds === turn_seconds &&
    invited.length === ids.length &&
    invited.every(({ player_id, declined }) => ids.includes(player_id) && !declined)
  );
}

/**
 * The terms in a line, which opens to change them.
 * @param {Preset[]} presets
 */
export function termsMenu(presets) {
  const summary = h("summary");
  const own = { summary, terms: termsAmong(presets) };
  menu = own;
  function draw() {
    const { preset, turn_seconds } = own.terms;
    const name = presets.find(({ slug }) => slug === preset)?.name;
    fill(summary, h("span", `${name} · ${turnTime(turn_seconds)}`), h("b", t("rivals.change")));
  }
  /** @type {(term: keyof Terms) => (value: string | number) => void} */
  const choose = (term) => (value) => {
    own.terms = { ...own.terms, [term]: value };
    remember("challenge", own.terms);
    draw();
  };
  draw();
  const { preset, turn_seconds } = own.terms;
  return h(
    "details.terms",
    summary,
    field(t("setup.rules"), presetMenu(presets, preset, choose("preset"))),
    turnTimeField(turn_seconds, choose("turn_seconds")),
  );
}
