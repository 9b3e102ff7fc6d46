// @ts-check
// Sharing the link to a finished game's replay, and withdrawing it.

import { t } from "../language.js";
import { linkToShare } from "../table/invitation.js";
import { button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import { Problem } from "../api.js" */
/** @import { Feed } from "../table/feed.js" */

/** @typedef {{ code: string, url: string }} Link */

/**
 * @param {Feed} feed
 * @param {Link | null} known The link that was out when the game was last read.
 * @param {() => Promise<void>} reread
 */
export function linkButtons({ api, path }, known, reread) {
  // It always asks: another player may have withdrawn the link that is known.
  async function share() {
    const contents = await api.post(`${path}/replay`).then(offer, tooEarly);
    await reread();
    dialog(t("replay.title"), contents);
  }
  async function withdraw() {
    const verb = t("replay.withdraw");
    if (!(await confirmed(t("replay.ask_to_withdraw"), t("replay.withdrawing"), verb))) return;
    await api.delete(`${path}/replay`);
    toast(t("replay.withdrawn"));
    await reread();
  }
  return h(
    "div.actions",
    button(t("replay.share"), share),
    known && button(t("replay.withdraw_link"), withdraw),
  );
}

/** @param {Link} link */
function offer(link) {
  return [
    h("p.muted", t("replay.about_link")),
    linkToShare(link),
    h("a.button.plain", { href: `#/replay/${link.code}` }, t("replay.watch")),
  ];
}

/** @param {Problem} error */
function tooEarly(error) {
  if (error.code !== "not_finished") throw error;
  return h("p", error.message);
}
