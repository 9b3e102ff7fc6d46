// @ts-check
// The recovery code: the way back to a player whom this browser has forgotten.

import { t } from "../language.js";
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
  const replacing = t("account.replacing");
  if (
    recoveryState() &&
    !(await confirmed(t("account.ask_for_new_code"), replacing, t("account.make_one")))
  ) {
    return false;
  }
  const { code } = await api.post("/players/me/recovery-code");
  setRecoveryState("kept");
  const text = h("code.link-code.recovery-code", code);
  const note = t("account.file_text", { code, address: `${location.origin}/#/settings` });
  const file = {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`,
    download: t("account.file_name"),
  };
  const element = dialog(
    t("account.your_code"),
    h("p", t("account.keep_it_safe")),
    text,
    h(
      "div.actions",
      button(t("controls.copy"), () => copy(text)),
      h("a.button.plain", file, t("account.save_as_file")),
    ),
    h("p.muted", t("account.never_expires")),
    button(t("account.saved_it"), () => element.close(), { look: "primary" }),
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
    t("account.keep_your_record"),
    h("p.muted", t("account.why_keep", { name: playerName() })),
    h(
      "div.actions",
      button(t("account.get_recovery_code"), accept),
      button(t("account.not_now"), snooze),
    ),
  );
  return element;
}
