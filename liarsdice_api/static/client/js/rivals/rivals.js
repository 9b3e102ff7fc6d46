// @ts-check
// The people whom you have played, with your record against each.

import { keptFresh } from "../fresh.js";
import { date, t } from "../language.js";
import { findMatch } from "../matches.js";
import { nameOf } from "../names.js";
import { hasPlayer } from "../player.js";
import { loadPresets } from "../presets.js";
import { signInOffer } from "../screens/sign-in.js";
import { button } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { termsMenu } from "./challenge.js";
import { picker } from "./picker.js";

/** @import { Api } from "../api.js" */
/** @import { Rival } from "../shapes.js" */

/** @param {Api} api */
export async function rivals(api) {
  const [people, presets] = await Promise.all([
    keptFresh(api, () => loadRivals(api)),
    loadPresets(api),
  ]);
  setTitle(t("rivals.title"));
  return h(
    "div.page",
    h("h1", t("rivals.title")),
    signInOffer(api),
    people.length ? h("div.card", termsMenu(presets), picker(api, people, record)) : none(api),
  );
}

/**
 * @param {Api} api
 * @returns {Promise<Rival[]>}
 */
async function loadRivals(api) {
  return hasPlayer() ? (await api.get("/players/me/rivals")).results : [];
}

/** @param {Rival} rival */
function record(rival) {
  const { player_id, games, ahead, behind, last_played_at } = rival;
  const day = date(last_played_at, { day: "numeric", month: "short" });
  const about = h(
    "div",
    h("strong.name", nameOf(rival)),
    h("small.score", t("rivals.record", { ahead, behind })),
    h("small", t("rivals.played", { count: games, day })),
  );
  return h("a", { href: `#/players/${player_id}` }, about);
}

/** @param {Api} api */
function none(api) {
  return card(
    t("rivals.none"),
    h("p.muted", t("rivals.about")),
    h(
      "div.actions",
      button(t("home.play_online"), () => findMatch(api), { look: "primary" }),
      h("a.button.plain", { href: "#/friends" }, t("friends.title")),
    ),
  );
}
