// @ts-check
// Whose reactions this browser shows. Nobody else knows.

import { recall, remember } from "./storage.js";

const MUTES_KEPT = 200;

/** @returns {string[]} */
const muted = () => recall("muted") ?? [];

export const allAreMuted = () => recall("reactions") === "muted";

/** @param {boolean} mute */
export const muteAll = (mute) => remember("reactions", mute ? "muted" : null);

/** @param {string} playerId */
export const isMuted = (playerId) => muted().includes(playerId);

/**
 * @param {string} playerId
 * @param {boolean} mute
 */
export function setMuted(playerId, mute) {
  const others = muted().filter((id) => id !== playerId);
  remember("muted", mute ? [...others, playerId].slice(-MUTES_KEPT) : others);
}
