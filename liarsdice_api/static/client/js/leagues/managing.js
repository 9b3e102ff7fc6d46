// @ts-check
// Leaving a league, and what only its owner can do.

import { ignoring, Problem } from "../api.js";
import { t } from "../language.js";
import { nameOf, nameTag } from "../names.js";
import { go, refresh } from "../navigation.js";
import { button, form, submit } from "../ui/controls.js";
import { closeDialogs, confirmed, dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { leagueNameField } from "./list.js";

/** @import { Api } from "../api.js" */
/** @import { League, Standing, Standings } from "../shapes.js" */

// The answer to a retry whose first try got through, or to what another device has done.
const alreadyGone = ignoring("not_found");

/**
 * @param {Api} api
 * @param {League} league
 * @param {Standing[]} members
 */
export function managing(api, league, members) {
  const path = `/leagues/${league.id}`;
  const you = members.find(({ is_you }) => is_you)?.player_id;
  const isOwner = you === league.owner_id;

  function rename() {
    /** @param {{ league: string }} entered */
    const save = (entered) => api.patch(path, { name: entered.league }).then(refresh);
    const fields = [leagueNameField(league.name), submit(t("leagues.save"), "primary")];
    dialog(t("leagues.rename"), form(save, fields));
  }

  async function replaceLink() {
    const verb = t("leagues.new_link");
    if (!(await confirmed(t("leagues.ask_new_link"), t("leagues.old_link_stops"), verb))) return;
    await thenRefresh(api, api.post(`${path}/code`), t("leagues.has_new_link"));
  }

  async function chooseMember() {
    /** @type {Standings | null} */
    const week = await api.get(`${path}/standings`).catch(alreadyGone);
    const others = week?.results.filter(({ is_you }) => !is_you);
    if (!others?.length) return refresh();
    /** @param {Standing} member */
    const row = (member) => {
      const name = nameOf(member);
      const attributes = { look: "small", "aria-label": t("lobby.remove_player", { name }) };
      const action = button(t("leagues.remove"), () => remove(member), attributes);
      const record = t("leagues.their_week", { count: member.played, points: member.points });
      return h("li", h("div", h("strong", nameTag(member)), h("small", record)), action);
    };
    dialog(t("leagues.remove_someone"), h("ul.rows.roomy", others.map(row)));
  }

  /** @param {Standing} member */
  async function remove(member) {
    const name = nameOf(member);
    const question = t("leagues.ask_to_remove", { name });
    closeDialogs();
    if (!(await confirmed(question, t("leagues.removing"), t("leagues.remove")))) return;
    const lasting = api.lasting();
    const removal = lasting.delete(`${path}/members/${member.player_id}`).catch((error) => {
      alreadyGone(error);
      // Someone who left of their own accord still has a link that works.
      return lasting.post(`${path}/code`);
    });
    await thenRefresh(api, removal, t("leagues.removed", { name }));
  }

  async function leave() {
    // What leaving does depends on who else has come or gone since the page was drawn.
    /** @type {League | null} */
    const now = await api.get(path).catch(alreadyGone);
    if (!now) return refresh();
    const byOwner = now.members > 1 ? t("leagues.handing_over") : t("leagues.last_to_leave");
    const consequence = you === now.owner_id ? byOwner : t("leagues.leaving");
    if (!(await confirmed(t("leagues.ask_to_leave"), consequence, t("leagues.leave")))) return;
    await api.delete(`${path}/members/${you}`).catch(alreadyGone);
    go("/daily", { replace: true });
  }

  async function disband() {
    const verb = t("leagues.delete");
    if (!(await confirmed(t("leagues.ask_to_delete"), t("leagues.deleting"), verb))) return;
    await api.delete(path).catch((error) => {
      alreadyGone(error);
      if (!error.retried) toast(t("leagues.not_deleted"));
    });
    go("/daily", { replace: true });
  }

  const leaving = button(t("leagues.leave"), leave);
  if (!isOwner) return h("div.actions.days", leaving);
  return card(
    t("leagues.you_own_it"),
    h(
      "div.actions",
      button(t("leagues.rename"), rename),
      button(t("leagues.new_link"), replaceLink),
      members.length > 1 && button(t("leagues.remove_someone"), chooseMember),
      leaving,
      button(t("leagues.delete"), disband, { look: "danger" }),
    ),
  );
}

/**
 * Says how it went, and shows the league as it now is: another device may have changed it.
 * @param {Api} api
 * @param {Promise<unknown>} request
 * @param {string} outcome
 */
async function thenRefresh(api, request, outcome) {
  try {
    await request;
    toast(outcome);
  } catch (error) {
    if (!(error instanceof Problem && [403, 404].includes(error.status))) throw error;
    toast(error.message);
  }
  if (!api.signal.aborted) refresh();
}
