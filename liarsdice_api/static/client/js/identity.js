// @ts-check
// Keeps this tab's idea of the player true. Other tabs, other devices and moderators change it.

import { onReturn } from "./line.js";
import { hasPlayer, playerName, setName, showName, tokenHasChanged } from "./player.js";

/** @import { Api } from "./api.js" */

/** @param {() => void} onSwitch Called when another tab has signed in or out. */
export function watchOtherTabs(onSwitch) {
  const check = () => {
    showName();
    if (tokenHasChanged()) onSwitch();
  };
  addEventListener("storage", check);
  // A page that the browser had put to sleep has missed those events.
  onReturn(check);
}

/**
 * Reads the name now, and on each return to the screen.
 * @param {Api} api
 */
export function keepNameFresh(api) {
  const read = async () => {
    if (!hasPlayer()) return;
    const before = playerName();
    const { name } = await api.get("/players/me");
    // A rename that was made meanwhile is newer than this answer.
    if (playerName() === before) setName(name);
  };
  onReturn(read, api.signal);
  read();
}
