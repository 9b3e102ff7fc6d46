// @ts-check
// Signing devices out. Each asks the server what would be lost, which another device may change.

import { ignoring } from "../api.js";
import { paragraph, t } from "../language.js";
import { go, refresh } from "../navigation.js";
import { hasPlayerOtherThan, signOut } from "../player.js";
import { button } from "../ui/controls.js";
import { closeDialogs, confirmed } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { codeNeverCame, isCodeAwaited, showRecoveryCode } from "./recovery.js";

/** @import { Api } from "../api.js" */
/** @import { Player } from "../shapes.js" */

/**
 * What it would take to be this player again, once this device has forgotten them.
 * @param {Player} player
 */
function wayBack({ name, has_recovery_code, devices }) {
  if (has_recovery_code) {
    return paragraph(t("account.way_back", { name }), isCodeAwaited() && t("account.never_came"));
  }
  return t(devices > 1 ? "account.way_back_by_device" : "account.no_way_back", { name });
}

/**
 * Asks before this device forgets its player, and again if the way back has changed meanwhile.
 * @param {Api} api
 * @param {string} question
 * @param {string} verb
 * @param {unknown} [rescue] Offered to a player who may have no recovery code.
 * @param {Api} [onceAgreed] For an action that goes on if the player then leaves the screen.
 */
export async function agreesToBeForgotten(api, question, verb, rescue, onceAgreed = api) {
  let agreed = null;
  for (;;) {
    const me = await (agreed ? onceAgreed : api).get("/players/me");
    if (wayBack(me) === agreed) return true;
    api.signal.throwIfAborted();
    agreed = wayBack(me);
    const alternative = me.has_recovery_code && !isCodeAwaited() ? null : rescue;
    if (!(await confirmed(question, agreed, verb, { alternative }))) return false;
  }
}

/** @param {Api} api */
export async function signOutHere(api) {
  const [question, verb] = [t("account.ask_to_sign_out"), t("account.sign_out")];
  const lasting = api.lasting();
  if (!(await agreesToBeForgotten(api, question, verb, codeFirst(api), lasting))) return;
  await lasting.delete("/tokens/current").catch(ignoring("not_authenticated"));
  forgetPlayer(api, lasting, t("account.signed_out"));
}

/**
 * Somebody else may have signed in while the answer was on its way.
 * @param {Api} api
 * @param {Api} lasting
 * @param {string} outcome
 */
export function forgetPlayer(api, lasting, outcome) {
  if (hasPlayerOtherThan(lasting.token())) return;
  signOut();
  toast(outcome);
  if (api.signal.aborted) refresh();
  else go("/");
}

/** @param {Api} api */
function codeFirst(api) {
  const getCode = () => {
    closeDialogs();
    return makeCode(api);
  };
  return button(t("account.get_code_first"), getCode, { look: "primary" });
}

/** @param {Api} api */
export async function signOutOthers(api) {
  // Whoever is locking out a lost phone counts on it, even if they leave this screen.
  const lasting = api.lasting();
  const { has_recovery_code } = await lasting.get("/players/me");
  // The question belongs to this screen.
  if (has_recovery_code) api.signal.throwIfAborted();
  const [question, cost] = [t("account.ask_to_sign_out_others"), t("account.code_stops_too")];
  if (has_recovery_code && !(await confirmed(question, cost, t("account.sign_them_out")))) return;
  await lasting.delete("/tokens/others");
  toast(t("account.others_signed_out"));
  if (!api.signal.aborted) refresh();
}

/**
 * @param {Api} api
 * @param {Player} player
 */
export function recoveryCard(api, { has_recovery_code }) {
  const label = has_recovery_code ? t("account.replace_code") : t("account.get_recovery_code");
  return card(
    t("account.recovery"),
    h("p.muted", t("account.about_recovery")),
    has_recovery_code && codeNeverCame() && h("p", t("account.never_came")),
    button(label, () => makeCode(api)),
  );
}

/** @param {Api} api */
async function makeCode(api) {
  if ((await showRecoveryCode(api)) && !api.signal.aborted) refresh();
}
