// @ts-check
// Whom the player blocks, for the screens that must not offer a game with them.

import { hasPlayer } from "./player.js";
import { onReturn } from "./reconnecting.js";
import { passing } from "./tables.js";

/** @import { Api } from "./api.js" */
/** @import { Person } from "./shapes.js" */

/** @type {WeakMap<Api, Blocks>} */
const screens = new WeakMap();

/**
 * @param {Api} api
 * @returns {Promise<Person[]>}
 */
export async function blockedPlayers(api) {
  return hasPlayer() ? (await api.get("/blocks")).results : [];
}

/** @param {Api} api */
export function blocksOf(api) {
  const blocks = screens.get(api) ?? new Blocks(api);
  screens.set(api, blocks);
  return blocks;
}

/** @param {Api} api */
export const rereadBlocks = (api) => screens.get(api)?.read();

/** Dispatches "change" each time that it has read them. */
class Blocks extends EventTarget {
  /** @type {Person[]} */
  #blocked = [];

  /** @param {Api} api */
  constructor(api) {
    super();
    this.api = api;
    this.ready = this.read();
    onReturn(() => this.read(), api.signal);
  }

  async read() {
    this.#blocked = (await blockedPlayers(this.api).catch(passing)) ?? this.#blocked;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Person} person */
  has({ player_id }) {
    return this.#blocked.some((blocked) => blocked.player_id === player_id);
  }
}

/**
 * Those whom the player can ask to a game: no computer, and nobody deleted or blocked.
 * @template {Person} Somebody
 * @param {Api} api
 * @param {Somebody[]} met
 */
export const askable = (api, met) =>
  met.filter((person) => person.player_id && !blocksOf(api).has(person));
