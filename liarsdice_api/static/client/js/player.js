// Who is playing. Nobody signs up: a player is made the first time that one is needed.

import { recall, remember } from "./storage.js";

export const hasPlayer = () => recall("token") !== null;
export const playerName = () => recall("name") ?? "";

/** Makes sure that there is a player and, given a name, that it goes by that name. */
export async function ensurePlayer(api, name) {
  if (!hasPlayer()) signIn(await api.post("/players", { name: name || null }));
  else if (name && name !== playerName()) setName((await api.patch("/players/me", { name })).name);
}

export function signIn({ player, token }) {
  signOut();
  remember("token", token);
  setName(player.name);
}

export function signOut() {
  remember("token", null);
  remember("bookmark", null);
  setName(null);
}

export function setName(name) {
  remember("name", name);
  showName();
}

export function showName() {
  document.getElementById("whoami").textContent = playerName();
}
