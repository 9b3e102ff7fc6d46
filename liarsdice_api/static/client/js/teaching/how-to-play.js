// @ts-check
// "How to play", in the masthead: every lesson of the rules that are on the screen.

import { namesIn, t } from "../language.js";
import { button, sheetLink } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { lessonsFor, lessonText } from "./lessons.js";
import { hasLearnt, startTipsAgain } from "./tips.js";

/** @import { Rules } from "../shapes.js" */
/** @typedef {{ rules: Rules, sheet_url?: string }} Subject A game, a day or a preset. */

/** @type {Subject} */
const USUAL = { rules: { ones: "wild", ladder: "common" } };
let subject = USUAL;

/** @param {Subject} shown */
export function teach(shown = USUAL) {
  subject = shown;
}

export function showHowToPlay() {
  const { rules, sheet_url } = subject;
  const used = new Map(lessonsFor(rules));
  // Tips come by urgency. The catalogue has the order in which one rule builds on another.
  const names = namesIn("lessons").filter((name) => used.has(name));
  const again = () => {
    element.close();
    startTipsAgain();
    toast(t("help.tips_are_back"));
  };
  const element = dialog(
    t("help.how_to_play"),
    h(
      "ul.lessons",
      { tabindex: 0, "aria-label": t("setup.rules") },
      names.map((name) => h("li", lessonText(name))),
    ),
    h(
      "div.actions",
      sheet_url && sheetLink(sheet_url),
      hasLearnt() && button(t("help.tips_again"), again),
    ),
  );
}
