// @ts-check
// A league: its standings, its link, and what a member or its owner can do about it.

import { ignoring } from "../api.js";
import { keptFresh, refreshAfterForm } from "../fresh.js";
import { rich, t } from "../language.js";
import { hasPlayer } from "../player.js";
import { announceChange } from "../reconnecting.js";
import { challengeButton } from "../rivals/picker.js";
import { notice } from "../screens/interludes.js";
import { signInOffer } from "../screens/sign-in.js";
import { linkToShare } from "../table/invitation.js";
import { passing, tablesOf } from "../tables.js";
import { card, fill, h } from "../ui/dom.js";
import { setTitle, toast } from "../ui/notices.js";
import { managing } from "./managing.js";
import { standings } from "./standings.js";

/** @import { Api } from "../api.js" */
/** @import { League, Standings } from "../shapes.js" */

/**
 * @param {Api} api
 * @param {string} id
 */
export async function league(api, id) {
  const path = `/leagues/${id}`;
  // The address of a league gets passed on in place of its link.
  if (!hasPlayer()) {
    const screen = notice(t("trouble.not_found"), t("leagues.need_the_link"));
    return fill(screen, [...screen.children], signInOffer(api));
  }
  /** @returns {Promise<[League, Standings]>} */
  const read = () => Promise.all([api.get(path), api.get(`${path}/standings`)]);
  const [shown, week] = await keptFresh(api, read, withoutScores);
  /**
   * The link is there to be copied, also from a page that has been in view all along.
   * @param {Api} reader
   * @param {string} [warning] Shown if the link has been replaced.
   */
  async function checkLink(reader, warning) {
    const now = await reader.get(path).catch(ignoring("not_found"));
    if (now?.code === shown.code) return;
    if (now && warning) toast(warning);
    if (api.signal.aborted) announceChange();
    else refreshAfterForm(api.signal);
  }
  tablesOf(api).addEventListener("check", () => document.hidden || checkLink(api).catch(passing));
  // Afterwards, since a browser copies only during the tap. That tap may open the screen afresh.
  const onSent = () => void checkLink(api.lasting(), t("leagues.link_replaced")).catch(passing);

  const code = h("strong.code", shown.code);
  const invitation = card(
    t("leagues.invite_friends"),
    linkToShare(shown, onSent),
    h("p.muted", rich("leagues.read_out", { code })),
  );
  const board = await standings(api, path, week);
  const others = week.results.filter(({ is_you }) => !is_you);
  setTitle(shown.name);
  return h(
    "div.page.league",
    h(
      "div.felt.banner",
      h("p.eyebrow", t("leagues.league")),
      h("h1", shown.name),
      h("p", t("leagues.members", { count: shown.members })),
      h("a.button.primary", { href: "#/daily" }, t("home.todays_game")),
      challengeButton(api, others),
    ),
    shown.members > 1 ? [board, invitation] : [invitation, board],
    managing(api, shown, week.results),
  );
}

/**
 * Scores are left out, since the standings redraw them in place.
 * @param {[League, Standings]} answers
 */
function withoutScores([{ name, code, owner_id, members }, { results }]) {
  const people = results.map((member) => `${member.player_id} ${member.name}`);
  return [name, code, owner_id, members, people.sort()];
}
