// @ts-check
// "How to play", in the masthead: every lesson of the rules that are on the screen.

import { t } from "../language.js";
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
  const names = lessonsFor(rules).map(([name]) => name);
  // Read in one go, the rules begin with what they are for.
  const isGoal = (/** @type {string} */ name) => Number(name.startsWith("goal."));
  const lines = names.toSorted((a, b) => isGoal(b) - isGoal(a)).map(lessonText);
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
      lines.map((line) => h("li", line)),
    ),
    h(
      "div.actions",
      sheet_url && sheetLink(sheet_url),
      hasLearnt() && button(t("help.tips_again"), again),
    ),
  );
}
