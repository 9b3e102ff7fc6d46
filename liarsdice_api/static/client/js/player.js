// Who is playing. Nobody signs up: a player is made the first time that one is needed.

import { recall, remember } from "./storage.js";

const PLAYERS_KEYS = ["token", "bookmark", "finished", "recovery", "recovery-snooze", "unsaved-code", "code-awaited", "deleting"];
const DELETION_SURE_MILLISECONDS = 30_000;

// What this tab last saw. Storage is shared, and other tabs change it.
const shown = { token: recall("token"), name: "" };

export const hasPlayer = () => recall("token") !== null;
export const hasPlayerOtherThan = (token) => hasPlayer() && recall("token") !== token;
export const playerName = () => recall("name") ?? "";
export const hasRecoveryCode = () => recall("recovery") === true;
export const hasFinishedAGame = () => recall("finished") === true;
export const setHasFinishedAGame = () => remember("finished", true);
export const setHasRecoveryCode = (has) => remember("recovery", has);

/** A deleted player's token is refused just as a signed-out one is, so only the time tells them apart. */
export const wasJustDeleted = (askedAt = recall("deleting") ?? 0) => Date.now() - askedAt < DELETION_SURE_MILLISECONDS;
export const setDeletingSince = (askedAt) => remember("deleting", askedAt);

/** Makes sure that there is a player and, given a name, that it goes by that name. */
export async function ensurePlayer(api, name) {
  if (!hasPlayer()) {
    const credentials = await api.postOnward("/players", { name: name || null });
    // Another tab, or a later screen, may have signed in meanwhile.
    if (!hasPlayer()) signIn(credentials);
  } else if (name && name !== playerName()) {
    setName((await api.patch("/players/me", { name })).name);
  }
}

export function signIn({ player, token }) {
  signOut();
  remember("token", token);
  shown.token = token;
  setName(player.name);
  setHasRecoveryCode(player.has_recovery_code);
}

export function signOut() {
  for (const key of PLAYERS_KEYS) remember(key, null);
  shown.token = null;
  setName(null);
}

/** Whether another tab has signed in or out since this was last asked. */
export function tokenHasChanged() {
  const before = shown.token;
  shown.token = recall("token");
  return shown.token !== before;
}

export function setName(name) {
  remember("name", name);
  showName();
}

export function showName() {
  document.getElementById("whoami").textContent = playerName();
  // Sent as it stood, a box that still held the old name would bring that name back.
  const box = document.querySelector("input[name=name]");
  if (box?.value === shown.name && shown.name !== playerName()) box.value = playerName();
  shown.name = playerName();
}
