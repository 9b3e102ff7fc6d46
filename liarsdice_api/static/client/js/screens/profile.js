// @ts-check
// A player's record, and how they play.

import { ignoring } from "../api.js";
import { keptFresh } from "../fresh.js";
import { date, t } from "../language.js";
import { personButton } from "../moderation.js";
import { nameOf } from "../names.js";
import { refresh } from "../navigation.js";
import { bars, barsLegend, gotAway, ring } from "../play/counts.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { button } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { figures, tally } from "../ui/figures.js";
import { setTitle } from "../ui/notices.js";
import { notice } from "./interludes.js";
import { signInOffer } from "./sign-in.js";

/** @import { Api } from "../api.js" */
/** @import { Play } from "../play/counts.js" */
/** @import { Rating } from "../shapes.js" */

/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {string} name
 * @property {string} created_at
 * @property {Rating} rating
 * @property {{ games: number, wins: number, play: Play }} stats
 */

/**
 * @param {Api} api
 * @param {string} id A player's, or "me".
 */
export async function profile(api, id) {
  if (!hasPlayer()) return forPlayers(api);
  const me = await api.get("/players/me");
  const path = `/players/${id === "me" ? me.id : id.toLowerCase()}`;
  /** @type {Profile | null} */
  const player = await keptFresh(api, () => api.get(path).catch(ignoring("not_found")));
  if (!player) return notice(t("trouble.not_found"), t("profile.gone"));

  const isYou = player.id === me.id;
  const { name, created_at, stats } = player;
  const since = date(created_at, { month: "long", year: "numeric" });
  const person = { player_id: player.id, name };
  setTitle(nameOf(person));
  return h(
    "div.page.profile",
    h(
      "div.felt.banner",
      h("h1", isYou ? name : personButton(api, person, null, h("span", nameOf(person)))),
      h("p.since", t("profile.since", { since })),
      record(player),
    ),
    card(isYou ? t("profile.how.you") : t("profile.how.them"), habits(stats)),
  );
}

/**
 * Only a player may read a profile, and a visitor is not made one unasked.
 * @param {Api} api
 */
function forPlayers(api) {
  const join = async () => {
    await ensurePlayer(api);
    refresh();
  };
  const action = button(t("profile.join"), join, { look: "primary" });
  const element = notice(t("profile.title"), t("profile.for_players"), action);
  element.append(signInOffer(api) || "");
  return element;
}

/**
 * The rating that everybody starts with says nothing of a player.
 * @param {Profile} player
 */
function record({ stats, rating }) {
  const label = rating.provisional ? t("ratings.provisional") : t("ratings.rating");
  return figures([
    tally("tally.games", stats.games),
    tally("tally.wins", stats.wins),
    ...(rating.games ? [[label, rating.value]] : []),
  ]);
}

/** @param {Profile["stats"]} stats */
function habits({ games, play }) {
  if (!games) return h("p.muted", t("profile.no_games"));
  if (!play.bids && !play.calls) return h("p.muted", t("profile.nothing_counted"));
  return [
    h(
      "ul.rings",
      ring("bluffed", play.bluffs, play.bids),
      ring("away", gotAway(play), play.bluffs),
      ring("called", play.right_calls, play.calls),
    ),
    bars(play, [play]),
    barsLegend(true),
    h("p.muted", t("profile.how_counted")),
  ];
}
