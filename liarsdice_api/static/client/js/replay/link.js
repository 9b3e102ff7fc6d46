// @ts-check
// Sharing the link to a finished game's replay, and withdrawing it.

import { t } from "../language.js";
import { linkToShare } from "../table/invitation.js";
import { button } from "../ui/controls.js";
import { closeOn, confirmed, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import { Feed } from "../table/feed.js" */

/** @typedef {{ code: string, url: string }} Link */

/**
 * @param {Feed} feed
 * @param {{ complete: boolean, replay: Link | null }} summary As it was last read.
 * @param {() => Promise<void>} reread
 * @param {() => AbortSignal} untilChange Gives a signal that aborts when the summary next changes.
 */
export function linkButtons({ api, path }, { complete, replay: known }, reread, untilChange) {
  if (!complete) return h("p.muted", t("replay.not_yet"));
  // It always asks: another player may have withdrawn the link that is known.
  async function share() {
    const link = await api.postOnward(`${path}/replay`);
    await reread();
    closeOn(untilChange(), dialog(t("replay.title"), offer(link)));
  }
  async function withdraw() {
    const [question, verb] = [t("replay.ask_to_withdraw"), t("replay.withdraw")];
    const signal = untilChange();
    if (!(await confirmed(question, t("replay.withdrawing"), verb, { signal }))) return;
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
