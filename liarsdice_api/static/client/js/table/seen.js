// @ts-check
// A result leaves the inbox of every device, so it does so only once somebody is there to see it.

import { ignoring } from "../api.js";
import { setHasFinishedAGame } from "../player.js";

/** @import { Api } from "../api.js" */
/** @import { Feed } from "./feed.js" */

const SIGNS_OF_USE = ["pointerdown", "pointermove", "keydown", "focus", "visibilitychange"];
// A page that is showing may have been left in an empty room.
const UNATTENDED_MILLISECONDS = 120_000;

const use = new EventTarget();
let usedAt = Date.now();

export function watchUse() {
  const note = () => {
    if (document.hidden) return;
    usedAt = Date.now();
    use.dispatchEvent(new Event("use"));
  };
  for (const type of SIGNS_OF_USE) addEventListener(type, note, { passive: true });
}

/**
 * @param {Api} api
 * @param {string} id
 */
export const markSeen = (api, id) => api.post(`/games/${id}/seen`).catch(ignoring("not_found"));

/**
 * For when a player's own result is drawn.
 * @param {Feed} feed
 */
export function resultIsShowing({ api, game }) {
  setHasFinishedAGame();
  if (game.mode !== "friends") return;
  const mark = () => markSeen(api, game.id);
  if (!document.hidden && Date.now() - usedAt < UNATTENDED_MILLISECONDS) mark();
  else use.addEventListener("use", mark, { once: true, signal: api.signal });
}
