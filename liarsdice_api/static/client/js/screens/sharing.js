// @ts-check
// A day's result as text to post, with what its marks mean.

import { t } from "../language.js";
import { button } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { share } from "../ui/notices.js";

/** @typedef {{ share: string, share_url: string }} Result */

const MARKS = { won: "🟩", lost: "🟥", watched: "⬜", resigned: "🏳️", streak: "🔥" };

/**
 * @param {() => Promise<boolean>} reread Calls `update`, since the rank moves as others play.
 *   Resolves to whether this result is still the one on the page.
 */
export function sharing(reread) {
  const preview = h("pre.share");
  const send = async () => (await reread()) && share({ text: preview.textContent }, preview);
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
    update(result) {
      // Some apps take only the text of what is shared, so the link is part of that.
      fill(preview, `${result.share}\n${result.share_url}`);
    },
  };
}
