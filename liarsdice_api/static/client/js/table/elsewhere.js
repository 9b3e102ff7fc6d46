// @ts-check
// Against computers only the player can move a game on. That is worth a stream only if they may be
// doing so somewhere else.

import { onSeveralDevices } from "../identity.js";
import { lastSeen } from "../navigation.js";
import { onReturn } from "../reconnecting.js";
import { passing, tablesOf } from "../tables.js";

/** @import { Feed } from "./feed.js" */

/**
 * Resolves if the player has another device, or another tab or program is found to have moved.
 * @param {Feed} feed
 */
export function untilPlayedElsewhere(feed) {
  const found = new AbortController();
  const signal = AbortSignal.any([feed.api.signal, found.signal]);
  const isPlaying = () => feed.game.status === "playing";

  async function look() {
    const known = feed.events.length;
    await feed.catchUp().catch(passing);
    if (feed.events.length > known && isPlaying()) found.abort();
  }
  const check = () => !document.hidden && isPlaying() && look();
  // Another tab notes each event that it shows, and drops the note when the game ends.
  const compare = () => (lastSeen(feed.game.id) ?? Infinity) > feed.events.length && check();

  onReturn(look, signal);
  tablesOf(feed.api).addEventListener("check", check, { signal });
  addEventListener("storage", ({ key }) => key?.endsWith(".places") && compare(), { signal });
  return new Promise((resolve) => {
    found.signal.addEventListener("abort", resolve);
    onSeveralDevices(() => isPlaying() && found.abort(), signal);
  });
}
