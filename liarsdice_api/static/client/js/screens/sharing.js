// @ts-check
// A day's result as text to post, with what its marks mean.

import { t } from "../language.js";
import { button } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

/** @typedef {{ share: string, share_url: string }} Result */

const MARKS = { won: "🟩", lost: "🟥", watched: "⬜", resigned: "🏳️", streak: "🔥" };

/**
 * @param {() => Promise<boolean>} reread Calls `update`, since the rank moves as others play.
 *   Resolves to whether this result is still the one on the page.
 */
export function sharing(reread) {
  const preview = h("pre.share");
  const send = async () => {
    if (!(await reread())) return;
    if (!("share" in navigator)) return copy(preview);
    await navigator.share({ text: preview.textContent }).catch((error) => {
      // After a slow answer, the browser no longer counts this as the player's tap.
      if (error.name !== "NotAllowedError") throw error;
      return copy(preview);
    });
  };
  const legend = Object.entries(MARKS).map(([meaning, mark]) =>
    h("div", h("dt", mark), h("dd", t(`daily.mark.${meaning}`))),
  );
  return {
    element: card(
      t("daily.tell_friends"),
      preview,
      h("dl.legend", legend),
      button(t("controls.share"), send, { look: "primary" }),
    ),
    /** @param {Result} result */
    update({ share, share_url }) {
      // Some apps take only the text of what is shared, so the link is part of that.
      fill(preview, `${share}\n${share_url}`);
    },
  };
}
