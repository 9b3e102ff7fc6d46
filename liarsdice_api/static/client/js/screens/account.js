// @ts-check
// The ways into a player on this device, and out again.

import { ignoring, Problem } from "../api.js";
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
  return recoveryState() === "kept"
    ? `To be ${playerName()} again, you will need your recovery code or another linked device.`
    : `If this is your last device and you have no recovery code, ${playerName()} is lost for good.`;
}

/**
 * @param {Api} api
 * @param {string} code A link code or a recovery code.
 * @param {"kept" | "unknown"} recovery What that shows about the player's recovery code.
 */
export async function signInWith(api, code, recovery) {
  if (hasPlayer() && !(await confirmed("Switch player?", wayBack(), "Switch"))) return;
  // The token that this replaces may be dead, and would have the request refused.
  signIn(await api.as(null).post("/tokens", { code }));
  setRecoveryState(recovery);
  toast(`Welcome back, ${playerName()}.`);
  go("/");
}

/** @param {Api} api */
export async function signOutHere(api) {
  if (!(await confirmed("Sign out of this device?", wayBack(), "Sign out", rescue(api)))) return;
  await api.delete("/tokens/current").catch(ignoring("not_authenticated"));
  signOut();
  toast("You are signed out.");
  go("/");
}

/** @param {Api} api */
function rescue(api) {
  const getCode = () => {
    closeDialogs();
    return showRecoveryCode(api);
  };
  return (
    recoveryState() !== "kept" && button("Get a recovery code first", getCode, { look: "primary" })
  );
}

/** @param {Api} api */
export async function signOutOthers(api) {
  const cost = "Your recovery code stops working too, in case somebody else has it.";
  const hadCode = recoveryState() === "kept";
  if (hadCode && !(await confirmed("Sign out other devices?", cost, "Sign them out"))) return;
  await api.delete("/tokens/others");
  setRecoveryState(null);
  toast("Your other devices are signed out, and no earlier code works.");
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
  const label = recoveryState() === "kept" ? "Replace my recovery code" : "Get a recovery code";
  return card(
    "Recovery",
    h("p.muted", "A recovery code signs you in again if you lose your device, or it forgets you."),
    hasPlayer() && button(label, async () => (await showRecoveryCode(api)) && refresh()),
    form(recover, h("div.inline", codeField("Recovery code", "ABCD-EFGH-…"), submit("Sign in"))),
  );
}
