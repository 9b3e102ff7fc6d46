// @ts-check
// Keeps this tab's idea of the player true. Other tabs, other devices and moderators change it.

import {
  hasPlayer,
  playerName,
  setHasRecoveryCode,
  setName,
  showName,
  tokenHasChanged,
} from "./player.js";
import { onReturn } from "./reconnecting.js";
import { tablesOf } from "./tables.js";

/** @import { Api } from "./api.js" */

const readings = new EventTarget();
let devices = 1;

/**
 * Calls `listener` whenever the player is known to be signed in on another device too.
 * @param {() => unknown} listener
 * @param {AbortSignal} signal
 */
export function onSeveralDevices(listener, signal) {
  const check = () => devices > 1 && listener();
  readings.addEventListener("read", check, { signal });
  check();
}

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
 * Reads the player, and again on each return to the screen.
 * @param {Api} api
 * @param {boolean} canWait Whether the first reading can wait for the first check of the inbox.
 */
export function keepPlayerFresh(api, canWait) {
  const read = async () => {
    if (!hasPlayer()) return;
    const before = playerName();
    const me = await api.get("/players/me");
    setHasRecoveryCode(me.has_recovery_code);
    // A rename that was made meanwhile is newer than this answer.
    if (playerName() === before) setName(me.name);
    devices = me.devices;
    readings.dispatchEvent(new Event("read"));
  };
  onReturn(read, api.signal);
  if (canWait) tablesOf(api).addEventListener("check", read, { once: true });
  else read();
}
