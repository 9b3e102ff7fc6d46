// Getting from one screen to another, and back to the game in progress.

import { onlyOnce } from "./api.js";
import { recall, remember } from "./storage.js";
import { hasShortClock } from "./tables.js";
import { closeDialogs } from "./ui/dialog.js";

const PLACES_KEPT = 50;

let screensHash = location.hash;
addEventListener("hashchange", () => {
  screensHash = location.hash;
});

/** Gives the screen that shows another address, unless the player has this moment left it. */
export function setAddress(path) {
  if (location.hash !== screensHash) return;
  history.replaceState(null, "", `#${path}`);
  screensHash = location.hash;
}

/** Shows the screen at `path`, afresh if it is the one showing. */
export function go(path, { replace = false } = {}) {
  // The browser tells of a new address later, and a second tap can get in before it does.
  closeDialogs();
  for (const screen of document.querySelector("main").children) screen.inert = true;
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
  focusOn(screen);
}

export function focusOn(screen) {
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

/** A game by turns does not open with the page. It waits on the first screen, among the others. */
export function setBookmark(game, seq) {
  const { id } = game;
  const place = [id, Math.max(seq, lastSeen(id) ?? 0)];
  remember("bookmark", game.mode === "friends" && !hasShortClock(game) ? null : { id });
  remember("places", [...otherPlaces(id), place].slice(-PLACES_KEPT));
}

export function dropBookmark(id) {
  if (bookmark()?.id === id) remember("bookmark", null);
  remember("places", otherPlaces(id));
}

/** Sits down at the game in an update, to watch it from its first event. */
export function enter({ game }, options) {
  setBookmark(game, 0);
  go(`/games/${game.id}`, options);
}

export async function createGame(api, body) {
  const update = await api.postOnward("/games", body, onlyOnce());
  enter(update);
  return update.game;
}
