// @ts-check
// The recovery code: the way back to a player whom this browser has forgotten.

import { hasPlayer, playerName } from "../player.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/controls.js";
import { confirmed, dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

/** @import { Api } from "../api.js" */

const SNOOZE_MILLISECONDS = 3 * 24 * 3600 * 1000;

/**
 * The server does not say whether a player has a code, so this is what the browser knows.
 * "unknown" is for a player who came from another device, and may have made one there.
 * @returns {"kept" | "unknown" | null}
 */
export const recoveryState = () => recall("recovery");

/** @param {ReturnType<typeof recoveryState>} state */
export const setRecoveryState = (state) => remember("recovery", state);

/** Whether to offer a code to a player who has something to lose. */
export function wantsRecoveryCode() {
  return hasPlayer() && recoveryState() !== "kept" && Date.now() > recall("recovery-snooze");
}

/**
 * Resolves to whether a code was made, once the player has put it away.
 * @param {Api} api
 */
export async function showRecoveryCode(api) {
  const replacing = "Any recovery code that you saved before will stop working.";
  if (recoveryState() && !(await confirmed("Make a new recovery code?", replacing, "Make one"))) {
    return false;
  }
  const { code } = await api.post("/players/me/recovery-code");
  setRecoveryState("kept");
  const text = h("code.link-code.recovery-code", code);
  const note = `Your Liar's Dice recovery code is ${code}\nEnter it at ${location.origin}/#/settings\n`;
  const file = {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`,
    download: "liars-dice-recovery-code.txt",
  };
  const element = dialog(
    "Your recovery code",
    h("p", "Keep it somewhere safe, outside this browser. It is shown only this once."),
    text,
    h(
      "div.actions",
      button("Copy", () => copy(text)),
      h("a.button.plain", file, "Save as a file"),
    ),
    h("p.muted", "It never expires, and anyone who has it can play as you."),
    button("I have saved it", () => element.close(), { look: "primary" }),
  );
  await new Promise((resolve) => element.addEventListener("close", resolve));
  return true;
}

/**
 * A card that goes away once it is answered.
 * @param {Api} api
 */
export function recoveryOffer(api) {
  if (!wantsRecoveryCode()) return null;
  const snooze = () => {
    remember("recovery-snooze", Date.now() + SNOOZE_MILLISECONDS);
    element.remove();
  };
  const accept = async () => (await showRecoveryCode(api)) && element.remove();
  const element = card(
    "Keep your record",
    h(
      "p.muted",
      `Only this browser knows that you are ${playerName()}, and some browsers forget after a week away. A recovery code brings you back.`,
    ),
    h("div.actions", button("Get a recovery code", accept), button("Not now", snooze)),
  );
  return element;
}
