// @ts-check
// For screens that are drawn once, from what other people and other devices may change.

import { refresh } from "./navigation.js";
import { onReturn } from "./reconnecting.js";
import { fill, h } from "./ui/dom.js";

/** @import { Api } from "./api.js" */

/**
 * Reads now and on each return to the page, and opens the screen afresh if the answer differs.
 * @template Answer
 * @param {Api} api
 * @param {() => Promise<Answer>} read
 * @param {(answer: Answer) => unknown} [gist] The part of the answer that is worth a fresh screen.
 */
export async function keptFresh(api, read, gist = (answer) => answer) {
  const answer = await read();
  const shown = JSON.stringify(gist(answer));
  onReturn(async () => {
    // A refusal is news too, which the screen explains when it opens.
    const now = await read().then(gist, () => api.signal.throwIfAborted());
    if (JSON.stringify(now ?? null) !== shown) refreshAfterForm(api.signal);
  }, api.signal);
  return answer;
}

/**
 * A fresh screen closes dialogs, so it waits for one in which the player is entering something.
 * @param {AbortSignal} signal
 */
export function refreshAfterForm(signal) {
  const dialog = document.querySelector("dialog[open]:has(form)");
  if (dialog) dialog.addEventListener("close", refresh, { signal });
  else refresh();
}

/**
 * As `keptFresh`, but redraws only one part, of a screen whose other parts must stay as they are.
 * @template Answer
 * @param {Api} api
 * @param {() => Promise<Answer>} read
 * @param {(answer: Answer, reread: () => Promise<void>) => any} draw
 */
export async function freshPart(api, read, draw) {
  const element = h("div.stack");
  const show = whenChanged((/** @type {Answer} */ answer) => {
    element.hidden = !fill(element, draw(answer, reread)).hasChildNodes();
  });
  let reads = 0;
  async function reread() {
    const turn = ++reads;
    const answer = await read();
    if (turn === reads) show(answer);
  }
  await reread();
  onReturn(reread, api.signal);
  return element;
}

/**
 * A redraw takes the focus, so this skips one that would show the same.
 * @template Answer
 * @param {(answer: Answer) => unknown} draw
 * @param {(answer: Answer) => unknown} [gist] The part of the answer that is shown.
 * @returns {(answer: Answer) => void}
 */
export function whenChanged(draw, gist = (answer) => answer) {
  let shown = "";
  return (answer) => {
    const before = shown;
    shown = JSON.stringify(gist(answer));
    if (shown !== before) draw(answer);
  };
}
