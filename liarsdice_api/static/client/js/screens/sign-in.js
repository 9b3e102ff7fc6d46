// @ts-check
// One box for any code, offered wherever a new player would otherwise be made.

import { ignoring, onlyOnce, Problem } from "../api.js";
import { t } from "../language.js";
import { refresh } from "../navigation.js";
import { hasPlayer, hasPlayerOtherThan, playerName, signIn } from "../player.js";
import { recall, remember } from "../storage.js";
import { button, codeField, form, nameField, submit } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { agreesToBeForgotten } from "./account.js";

/** @import { Api } from "../api.js" */

/**
 * @param {Api} api
 * @param {() => void} onward
 */
export function signInForm(api, onward) {
  /** @param {{ code: string }} entered */
  const send = async ({ code }) => {
    const former = hasPlayer() && api.lasting();
    if (former && !(await agreesToSwitch(api))) return;
    const before = recall("token");
    const credentials = await redeem(api, code);
    // After a slow answer the player may have left this screen, and even begun as somebody new.
    if (hasPlayerOtherThan(before)) return giveBack(api, credentials.token);
    signIn(credentials);
    if (former) revoke(former);
    toast(t("account.welcome_back", { name: playerName() }));
    if (api.signal.aborted) refresh();
    else onward();
  };
  return form(send, codeField(t("account.any_code")), submit(t("account.sign_in")));
}

/**
 * For a visitor, who stays on this screen as the player that they were.
 * @param {Api} api
 */
export function signInOffer(api) {
  const ask = () =>
    dialog(t("account.sign_in"), h("p.muted", t("account.which_code")), signInForm(api, refresh));
  const offer = button(t("home.sign_in"), ask, { look: "small" });
  return !hasPlayer() && h("div.actions.sign-in", offer);
}

/** A player has one name, so a box on the way into a table or a league says that it renames them. */
export function ownNameField() {
  return [nameField(playerName()), hasPlayer() && h("p.muted", t("account.one_name"))];
}

/**
 * A player whose token is only dropped would go on counting this device as a way back.
 * @param {Api} api
 */
const revoke = (api) =>
  api.delete("/tokens/current").catch(ignoring("not_authenticated", "banned"));

/**
 * @param {Api} api
 * @param {string} token Another tab that sent the same code has the same one.
 */
async function giveBack(api, token) {
  if (!hasPlayerOtherThan(token)) return;
  toast(t("account.overtaken", { name: playerName() }));
  await revoke(api.as(token));
}

/** @param {Api} api */
function agreesToSwitch(api) {
  return agreesToBeForgotten(api, t("account.ask_to_switch"), t("account.switch"));
}

/**
 * @param {Api} api
 * @param {string} code
 */
async function redeem(api, code) {
  // Kept until an answer comes, so that a link code whose answer was lost outlives a reload.
  const key = recall("sign-in-key") ?? onlyOnce();
  remember("sign-in-key", key);
  try {
    // The token that this replaces may be dead, and would have the request refused.
    const credentials = await api.as(null).postThrough("/tokens", { code }, key);
    remember("sign-in-key", null);
    return credentials;
  } catch (error) {
    // It is the code's player who is banned, and not this device's.
    if (error instanceof Problem && error.code === "banned") error.code = "forbidden";
    throw error;
  }
}
