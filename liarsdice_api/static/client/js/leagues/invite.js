// @ts-check
// Where a league's link leads.

import { codePath } from "../api.js";
import { keptFresh } from "../fresh.js";
import { t } from "../language.js";
import { go } from "../navigation.js";
import { ensurePlayer } from "../player.js";
import { ownNameField, signInOffer } from "../screens/sign-in.js";
import { form, submit } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { loadLeagues } from "./list.js";

/** @import { Api } from "../api.js" */

/**
 * @param {Api} api
 * @param {string} text The code, or whatever held it.
 */
export async function leagueInvite(api, text) {
  const path = `/league-invites/${codePath(text)}`;
  // Others join while the player types a name, so their count is redrawn in place.
  const size = h("p");
  const readName = async () => {
    const { name, members } = await api.get(path);
    fill(size, t("leagues.members", { count: members }));
    return name;
  };
  const [name, leagues] = await Promise.all([keptFresh(api, readName), loadLeagues(api)]);
  const joined = leagues.find(({ code }) => text.toUpperCase().includes(code));
  if (joined) return go(`/leagues/${joined.id}`, { replace: true });

  /** @param {{ name: string }} entered */
  const join = async (entered) => {
    // A link that has been replaced meanwhile must not make a player, or rename one.
    await readName();
    await ensurePlayer(api, entered.name.trim());
    go(`/leagues/${(await api.postOnward(`${path}/join`)).id}`, { replace: true });
  };
  setTitle(name);
  return h(
    "div.page.league",
    h("div.felt.banner", h("p.eyebrow", t("leagues.league")), h("h1", name), size),
    card(
      t("leagues.join_this"),
      h("p.muted", t("leagues.about_joining")),
      form(join, ownNameField(), submit(t("leagues.join"), "primary")),
      signInOffer(api),
    ),
  );
}
