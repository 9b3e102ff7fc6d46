// @ts-check
// Your leagues on the daily page, and the ways to have another.

import { codePath, onlyOnce } from "../api.js";
import { t } from "../language.js";
import { go } from "../navigation.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { aboutField, button, codeField, field, form, nameField, submit } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { card, h, sprite } from "../ui/dom.js";

/** @import { Api } from "../api.js" */
/** @import { OwnLeague } from "../shapes.js" */

/**
 * @param {Api} api
 * @returns {Promise<OwnLeague[]>}
 */
export async function loadLeagues(api) {
  return hasPlayer() ? (await api.get("/leagues")).results : [];
}

/**
 * @param {Api} api
 * @param {OwnLeague[]} leagues
 */
export function yourLeagues(api, leagues) {
  return card(
    t("leagues.yours"),
    leagues.length ? leagueList(leagues) : h("p.muted", t("leagues.about")),
    h(
      "div.actions",
      button(t("leagues.start_one"), () => askForName(api)),
      button(t("leagues.have_a_code"), () => askForCode(api)),
    ),
  );
}

/** @param {string} value */
export const leagueNameField = (value = "") =>
  field(t("leagues.name"), h("input", { name: "league", value, required: true, autofocus: true }));

/** @param {OwnLeague[]} leagues */
export const leagueList = (leagues) => h("ul.rows.leagues", leagues.map(row));

/** @param {OwnLeague} league */
function row({ id, name, members, you: { rank } }) {
  const note = rank
    ? t("leagues.your_week", { rank, members })
    : t("leagues.members", { count: members });
  const label = h("div", h("strong.name", name), h("small", note));
  return h("li", h("a", { href: `#/leagues/${id}` }, label, sprite("onward")));
}

/** @param {Api} api */
function askForName(api) {
  /** @param {{ league: string, name?: string }} entered */
  const start = async ({ league, name }) => {
    await ensurePlayer(api, name?.trim()).catch(aboutField(t("controls.your_name")));
    const founding = api.postOnward("/leagues", { name: league }, onlyOnce());
    go(`/leagues/${(await founding.catch(aboutField(t("leagues.name")))).id}`);
  };
  const fields = [leagueNameField(), !hasPlayer() && nameField("")];
  dialog(t("leagues.start_one"), form(start, fields, submit(t("leagues.start"), "primary")));
}

/** @param {Api} api */
function askForCode(api) {
  /** @param {{ code: string }} entered */
  const find = async ({ code }) => {
    await api.get(`/league-invites/${codePath(code)}`);
    go(`/league-invite/${codePath(code)}`);
  };
  const fields = [codeField(t("leagues.code")), submit(t("leagues.find"), "primary")];
  dialog(t("leagues.join_one"), form(find, fields));
}
