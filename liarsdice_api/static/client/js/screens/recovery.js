// @ts-check
// The recovery code: the way back to a player whom this browser has forgotten.

import { Problem } from "../api.js";
import { t } from "../language.js";
import { hasPlayer, hasRecoveryCode, playerName, setHasRecoveryCode } from "../player.js";
import { recall, remember } from "../storage.js";
import { button } from "../ui/controls.js";
import { confirmed, untilAcknowledged } from "../ui/dialog.js";
import { card, fill, h } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

/** @import { Api } from "../api.js" */

const SNOOZE_MILLISECONDS = 3 * 24 * 3600 * 1000;

/** @typedef {{ token: string, name: string }} Owner */

/** @type {Map<string, Promise<boolean>>} One for each token: a retry would void another's code. */
const making = new Map();

/** @type {() => Owner} */
const signedIn = () => ({ token: recall("token"), name: playerName() });
/** @type {(owner: Owner) => boolean} */
const isSignedIn = ({ token }) => recall("token") === token;

/** The server may have made a code that has not arrived, and so voided the last. */
export const isCodeAwaited = () => Boolean(recall("code-awaited"));
export const codeNeverCame = () => isCodeAwaited() && !making.has(recall("token"));

/** Whether to offer a code to a player who has something to lose. */
export function wantsRecoveryCode() {
  const lacksOne = !hasRecoveryCode() || codeNeverCame();
  return hasPlayer() && lacksOne && Date.now() > recall("recovery-snooze");
}

/**
 * Resolves to whether a code was made, once the player has put it away.
 * @param {Api} api
 */
export async function showRecoveryCode(api) {
  const owner = signedIn();
  if (making.has(owner.token)) return making.get(owner.token);
  const replacing = t("account.replacing");
  const { has_recovery_code } = await api.get("/players/me");
  if (
    has_recovery_code &&
    !(await confirmed(t("account.ask_for_new_code"), replacing, t("account.make_one")))
  ) {
    return false;
  }
  const made =
    making.get(owner.token) ?? makeAndShow(api, owner).finally(() => making.delete(owner.token));
  making.set(owner.token, made);
  return made;
}

/**
 * @param {Api} api
 * @param {Owner} owner
 */
async function makeAndShow(api, owner) {
  const code = await askForCode(api, owner);
  if (isSignedIn(owner)) {
    setHasRecoveryCode(true);
    remember("code-awaited", null);
    remember("unsaved-code", code);
  }
  await showUntilSaved(code, t("account.keep_it_safe"), owner);
  return true;
}

/**
 * @param {Api} api
 * @param {Owner} owner
 */
async function askForCode(api, owner) {
  const wasAwaited = recall("code-awaited");
  remember("code-awaited", true);
  try {
    // The old code is void once this is sent, so the answer is wanted on whatever screen it finds.
    return (await api.lasting().post("/players/me/recovery-code")).code;
  } catch (error) {
    const madeNone = error instanceof Problem && !error.retried && error.status < 500;
    if (madeNone && isSignedIn(owner)) remember("code-awaited", wasAwaited);
    throw error;
  }
}

/** Back may lead out of the site, and a phone may discard the page, with no question asked. */
export async function showUnsavedCode() {
  const code = recall("unsaved-code");
  if (code) await showUntilSaved(code, t("account.not_yet_saved"), signedIn());
}

/**
 * @param {string} code
 * @param {string} advice
 * @param {Owner} owner
 */
async function showUntilSaved(code, advice, owner) {
  const text = h("code.link-code.recovery-code", code);
  const note = t("account.file_text", { code, address: `${location.origin}/#/settings` });
  const file = {
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(note)}`,
    download: t("account.file_name"),
  };
  const [lead, promise] = [h("p", advice), h("p.muted", t("account.never_expires"))];
  // A change of player opens the screen afresh. The code stays: it may be the only way back.
  const doubt = () => {
    if (isSignedIn(owner)) return;
    fill(lead, t("account.code_in_doubt", { name: owner.name }));
    promise.hidden = true;
  };
  doubt();
  addEventListener("hashchange", doubt);
  await untilAcknowledged(
    t("account.your_code"),
    t("account.saved_it"),
    lead,
    text,
    h(
      "div.actions",
      button(t("controls.copy"), () => copy(text)),
      h("a.button.plain", file, t("account.save_as_file")),
    ),
    promise,
  );
  removeEventListener("hashchange", doubt);
  if (recall("unsaved-code") === code) remember("unsaved-code", null);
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
