// @ts-check
// Getting up from a table that has not started.

import { ignoring, Problem } from "../api.js";
import { t } from "../language.js";
import { dropBookmark, go } from "../navigation.js";
import { confirmed } from "../ui/dialog.js";
import { toast } from "../ui/notices.js";

/** @import { Feed } from "./feed.js" */

// The answers to a retry whose first try got through.
const alreadyGone = ignoring("not_found", "game_over");

/** @param {Feed} feed */
export async function leave(feed) {
  try {
    await feed.api.post(`${feed.path}/leave`).catch(alreadyGone);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "already_started")) throw error;
    await feed.catchUp();
    return tooLate();
  }
  goHome(feed);
}

/** @param {Feed} feed */
export async function closeTable(feed) {
  if (!(await confirmed(t("lobby.ask_to_close"), t("lobby.closing"), t("lobby.close_it")))) return;
  // Once the game has begun, the request that closes a table would resign it.
  await feed.catchUp();
  if (feed.game.started) return tooLate();
  await feed.api.post(`${feed.path}/resign`).catch(alreadyGone);
  goHome(feed);
}

const tooLate = () => toast(t("lobby.too_late"));

/** @param {Feed} feed */
function goHome({ game }) {
  dropBookmark(game.id);
  go("/");
}
