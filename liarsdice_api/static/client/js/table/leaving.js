// @ts-check
// Getting up from a table that has not started.

import { ignoring, Problem } from "../api.js";
import { t } from "../language.js";
import { dropBookmark, enter, go } from "../navigation.js";
import { isShowing, reloadTables } from "../tables.js";
import { confirmed } from "../ui/dialog.js";
import { toastHere } from "../ui/notices.js";

/** @import { Api } from "../api.js" */
/** @import { Game } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

// The answers to a retry whose first try got through.
const alreadyGone = ignoring("not_found", "game_over");

/** @param {Feed} feed */
export const leave = (feed) => getUp(feed, "leave");

/**
 * @param {Feed} feed
 * @param {"leave" | "close"} route
 */
async function getUp(feed, route) {
  try {
    await feed.api.post(`${feed.path}/${route}`).catch(alreadyGone);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "already_started")) throw error;
    await feed.catchUp();
    return tooLate();
  }
  goHome(feed);
}

/**
 * Shows a match that this tab has asked for. The mark stays on its entry in the history.
 * @param {{ game: Game }} update
 * @param {{ replace?: boolean }} [options]
 */
export function enterSearch(update, options) {
  enter(update, options);
  history.replaceState({ isSearch: true }, "");
}

/** Not where the player only looks in on a match that another tab or device is waiting for. */
export const isSearching = () => history.state?.isSearch === true;

/**
 * A match starts by itself, so whoever goes to another screen, as with Back, gives up their seat.
 * @param {Feed} feed
 */
export function leaveWithScreen(feed) {
  const lasting = feed.api.lasting();
  feed.api.signal.addEventListener("abort", () => leaveUnwatched(lasting, feed.game));
}

/**
 * @param {Api} api
 * @param {Game} match
 */
export async function leaveUnwatched(api, { id, status }) {
  if (status !== "waiting" || isShowing(id)) return;
  dropBookmark(id);
  try {
    const hasLeft = await api.post(`/games/${id}/leave`).catch(alreadyGone);
    if (hasLeft) toastHere(t("lobby.left_queue"));
  } catch (error) {
    if (!(error instanceof Problem && error.code === "already_started")) throw error;
    tooLate();
  }
  reloadTables();
}

/** @param {Feed} feed */
export async function closeTable(feed) {
  if (!(await confirmed(t("lobby.ask_to_close"), t("lobby.closing"), t("lobby.close_it")))) return;
  await getUp(feed, "close");
}

const tooLate = () => toastHere(t("lobby.too_late"));

/** @param {Feed} feed */
function goHome({ game }) {
  dropBookmark(game.id);
  go("/", { replace: true });
}
