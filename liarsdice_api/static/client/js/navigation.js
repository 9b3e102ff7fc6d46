// Getting from one screen to another, and back to the game in progress.

import { recall, remember } from "./storage.js";
import { closeDialogs } from "./ui/dialog.js";

const PLACES_KEPT = 50;

/** Shows the screen at `path`, afresh if it is the one showing. */
export function go(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) refresh();
  else if (replace) location.replace(`#${path}`);
  else location.assign(`#${path}`);
}

export function refresh() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Puts a screen on the page, and takes the keyboard and screen readers to it. */
export function show(screen) {
  // A question about the last screen must not be answered on this one.
  closeDialogs();
  document.querySelector("main").replaceChildren(screen);
  scrollTo(0, 0);
  const start = screen.querySelector("[data-start]") ?? screen.querySelector("h1");
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}

/** The game in progress, as `{ id }`. */
export const bookmark = () => recall("bookmark");

const places = () => recall("places") ?? [];
const otherPlaces = (id) => places().filter(([other]) => other !== id);

/** The last event that the player saw in a game, if this browser knows. */
export const lastSeen = (id) => new Map(places()).get(id);

export function setBookmark(id, seq) {
  const place = [id, Math.max(seq, lastSeen(id) ?? 0)];
  remember("bookmark", { id });
  remember("places", [...otherPlaces(id), place].slice(-PLACES_KEPT));
}

export function dropBookmark(id) {
  if (bookmark()?.id === id) remember("bookmark", null);
  remember("places", otherPlaces(id));
}

/** Sits down at the game in an update, to watch it from its first event. */
export function enter({ game }, options) {
  setBookmark(game.id, 0);
  go(`/games/${game.id}`, options);
}

export async function createGame(api, body) {
  // Not `randomUUID`, which a page served over plain HTTP does not have.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  enter(await api.post("/games", body, { "Idempotency-Key": key }));
}
