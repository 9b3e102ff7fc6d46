// @ts-check
// Calling exact on somebody else's turn. A thumb rests here while its owner waits, and a wrong call
// costs a life. So it takes two taps, and the second names the bid.

import { t } from "../language.js";
import { button, whileBusy } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import * as words from "../words.js";

/** @import { Feed } from "./feed.js" */
/** @import { Playback } from "./playback.js" */

/**
 * Only the bid that is on the felt can be called.
 * @param {Playback} playback
 */
export const mayCallOutOfTurn = ({ next, feed }) =>
  !next && feed.game.out_of_turn_calls.includes("exact");

/**
 * The next event redraws the dock, and so withdraws a call that is half made.
 * @param {Feed} feed
 * @param {object} standing
 * @param {unknown} waiting What the dock shows until the first tap.
 */
export function outOfTurnControls(feed, standing, waiting) {
  const { version } = feed.game;
  const element = h("div.waiting");
  const call = () => whileBusy(element, () => feed.send("calls", { version, type: "exact" }));
  /** @type {(label: string, action: () => unknown, look: string, key: string) => HTMLElement} */
  const control = (label, action, look, key) => {
    const attributes = { look, key };
    return button(label, action, attributes);
  };

  const offer = control(t("turn.call_exact"), ask, "plain", "E");
  const back = control(t("turn.back"), withdraw, "plain", "Escape");

  function ask() {
    fill(
      element,
      h("p.prompt", { id: "asked" }, t("turn.ask_exact", { wager: words.wager(standing) })),
      h("div.actions", back, control(t("game.call.exact"), call, "danger", "E")),
    );
    back.setAttribute("aria-describedby", "asked");
    back.focus();
  }

  function withdraw() {
    fill(element, waiting, offer);
    offer.focus();
  }

  return fill(element, waiting, offer);
}
