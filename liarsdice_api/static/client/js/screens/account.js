// @ts-check
// The ways into a player on this device, and out again.

import { ignoring, Problem } from "../api.js";
import { t } from "../language.js";
import { go, refresh } from "../navigation.js";
import { hasPlayer, playerName, signIn, signOut } from "../player.js";
import { button, codeField, form, submit } from "../ui/controls.js";
import { closeDialogs, confirmed } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { recoveryState, setRecoveryState, showRecoveryCode } from "./recovery.js";

/** @import { Api } from "../api.js" */

const SURE_FOR_MILLISECONDS = 30_000;

/** The server does not say whether this device is the last, so each is warned as if it were. */
function wayBack() {
  const hasCode = recoveryState() === "kept";
  return t(hasCode ? "account.way_back" : "account.no_way_back", { name: playerName() });
}

/**
 * @param {Api} api
 * @param {string} code A link code or a recovery code.
 * @param {"kept" | "unknown"} recovery What that shows about the player's recovery code.
 */
export async function signInWith(api, code, recovery) {
  const question = t("account.ask_to_switch");
  if (hasPlayer() && !(await confirmed(question, wayBack(), t("account.switch")))) return;
  // The token that this replaces may be dead, and would have the request refused.
  signIn(await api.as(null).post("/tokens", { code }));
  setRecoveryState(recovery);
  toast(t("account.welcome_back", { name: playerName() }));
  go("/");
}

/** @param {Api} api */
export async function signOutHere(api) {
  const question = t("account.ask_to_sign_out");
  if (!(await confirmed(question, wayBack(), t("account.sign_out"), rescue(api)))) return;
  await api.delete("/tokens/current").catch(ignoring("not_authenticated"));
  signOut();
  toast(t("account.signed_out"));
  go("/");
}

/** @param {Api} api */
function rescue(api) {
  const getCode = () => {
    closeDialogs();
    return showRecoveryCode(api);
  };
  return (
    recoveryState() !== "kept" && button(t("account.get_code_first"), getCode, { look: "primary" })
  );
}

/** @param {Api} api */
export async function signOutOthers(api) {
  const cost = t("account.code_stops_too");
  const hadCode = recoveryState() === "kept";
  const question = t("account.ask_to_sign_out_others");
  if (hadCode && !(await confirmed(question, cost, t("account.sign_them_out")))) return;
  await api.delete("/tokens/others");
  setRecoveryState(null);
  toast(t("account.others_signed_out"));
  if (hadCode) refresh();
}

/**
 * A deleted player's token is refused just as a signed-out one is. The refusal stands for a lost
 * answer only if it meets a retry, and the token was good a moment ago.
 * @param {Api} api
 */
export async function deletePlayer(api) {
  await api.get("/players/me");
  const sureUntil = Date.now() + SURE_FOR_MILLISECONDS;
  try {
    await api.delete("/players/me");
  } catch (error) {
    const isEcho = error instanceof Problem && error.code === "not_authenticated" && error.retried;
    if (!isEcho || Date.now() > sureUntil) throw error;
  }
}

/** @param {Api} api */
export function recoveryCard(api) {
  /** @param {{ code: string }} entered */
  const recover = ({ code }) => signInWith(api, code, "kept");
  const label =
    recoveryState() === "kept" ? t("account.replace_code") : t("account.get_recovery_code");
  return card(
    t("account.recovery"),
    h("p.muted", t("account.about_recovery")),
    hasPlayer() && button(label, async () => (await showRecoveryCode(api)) && refresh()),
    form(
      recover,
      h(
        "div.inline",
        codeField(t("account.recovery_code"), "ABCD-EFGH-…"),
        submit(t("account.sign_in")),
      ),
    ),
  );
}
