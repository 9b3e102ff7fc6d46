// @ts-check
// A day's result as text to post, with what its marks mean.

import { t } from "../language.js";
import { button } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

const MARKS = { won: "🟩", lost: "🟥", watched: "⬜", resigned: "🏳️", streak: "🔥" };

/** @param {{ share: string, share_url: string }} you */
export function sharing({ share, share_url }) {
  // Some apps take only the text of what is shared, so the link is part of that.
  const text = `${share}\n${share_url}`;
  const preview = h("pre.share", text);
  const send = () => ("share" in navigator ? navigator.share({ text }) : copy(preview));
  const legend = Object.entries(MARKS).map(([meaning, mark]) =>
    h("div", h("dt", mark), h("dd", t(`daily.mark.${meaning}`))),
  );
  return card(
    t("daily.tell_friends"),
    preview,
    h("dl.legend", legend),
    button(t("controls.share"), send, { look: "primary" }),
  );
}
