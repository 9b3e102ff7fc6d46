// @ts-check
// The lessons that this browser has yet to read, above the felt, each when it first matters.

import { t } from "../language.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/controls.js";
import { fill, h, sprite } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { lessonsFor, lessonText } from "./lessons.js";

/** @import { Rules } from "../shapes.js" */
/** @import { Moment } from "./lessons.js" */

const ROOM_FOR_TWO = "(height >= 44rem)";

const progress = new EventTarget();

/** @returns {string[]} */
const learnt = () => recall("learnt") ?? [];

/** @param {string[]} names */
const learn = (names) => remember("learnt", [...new Set([...learnt(), ...names])]);

export const hasLearnt = () => learnt().length > 0;

export function startTipsAgain() {
  remember("learnt", null);
  progress.dispatchEvent(new Event("reset"));
}

/**
 * A lesson counts as read once the player has gone on from it, by a move or to the next tip.
 * @param {Rules} rules
 * @param {AbortSignal} signal
 * @param {() => void} refocus Called when the button that has the focus goes away.
 */
export function tips(rules, signal, refocus) {
  const lessons = lessonsFor(rules);
  /** @type {Moment} */
  let moment;
  /** @type {string[]} */
  let showing = [];
  // The lessons that have mattered at this table, the earliest first. A one-die round has rules of
  // its own, so what was true outside it may not be in it.
  const [metUsually, metWithOneDie] = [new Set(), new Set()];
  /** @returns {Set<string>} */
  const met = () => (moment.isOneDie ? metWithOneDie : metUsually);

  const text = h("div");
  const more = h("small");
  const next = roundButton([sprite("onward"), more], t("help.next_tip"), () => putAway(showing));
  const dismiss = roundButton(sprite("cross"), t("help.dismiss_tips"), () =>
    putAway(lessons.map(([name]) => name)),
  );
  const attributes = { "aria-label": t("help.tip"), role: "note", hidden: true };
  const element = h("div.lesson", attributes, text, next, dismiss);

  const mattering = () => lessons.filter(([, matters]) => matters(moment)).map(([name]) => name);

  /**
   * One that was crowded out when it mattered waits for a pause, since its moment may not recur.
   * After the end it is of no use, and stays unread for a later game.
   */
  function due() {
    const isPause = waitsForPlayer(moment) && !moment.isOver;
    const names = new Set([...mattering(), ...(isPause ? met() : [])]);
    return [...names].filter((name) => !learnt().includes(name));
  }

  function draw() {
    const names = due();
    const before = showing;
    showing = names.slice(0, matchMedia(ROOM_FOR_TWO).matches ? 2 : 1);
    for (const name of showing) if (!before.includes(name)) announce(lessonText(name));
    fill(
      text,
      showing.map((name) => h("p", lessonText(name))),
    );
    more.textContent = `+${names.length - showing.length}`;
    next.hidden = names.length === showing.length;
    element.hidden = !showing.length;
  }

  /** @param {string[]} names */
  function putAway(names) {
    learn(names);
    draw();
    if (next.hidden) refocus();
  }

  /** @param {Moment} now */
  function reach(now) {
    if (moment?.isOver) return;
    if (moment && waitsForPlayer(moment)) learn(showing);
    const hasOtherRules = now.isOneDie !== moment?.isOneDie;
    moment = now;
    for (const name of mattering()) met().add(name);
    // While others move the last tip stays, so that the felt keeps still.
    if (waitsForPlayer(now) || hasOtherRules || due().length) draw();
    else next.hidden = true;
    // No move follows the end of a game.
    if (now.isOver) learn(showing);
  }

  progress.addEventListener("reset", () => moment && draw(), { signal });
  return { element, reach };
}

/** @param {Moment} moment */
const waitsForPlayer = ({ turn, revealed, isOver }) => turn || revealed || isOver;

/**
 * @param {unknown} face
 * @param {string} label
 * @param {() => void} action
 */
function roundButton(face, label, action) {
  const attributes = { look: "round", "aria-label": label };
  return button(face, action, attributes);
}
