// @ts-check
// The inbox's rows on the first screen: invitations, rematches and results.

import { list, t } from "../language.js";
import { declineRematch, joinRematch } from "../matches.js";
import { nameOf } from "../names.js";
import { rulesName } from "../presets.js";
import { accept, decline } from "../rivals/invitations.js";
import { ratingChange } from "../table/onward.js";
import { markSeen } from "../table/seen.js";
import { tablesOf } from "../tables.js";
import { button } from "../ui/controls.js";
import { h, sprite } from "../ui/dom.js";
import { moment } from "../words.js";
import { turnTime } from "./turn-time.js";

/** @import { Api } from "../api.js" */
/** @import { InboxItem, Invitation, Met, Result } from "../shapes.js" */

/**
 * @param {Api} api
 * @param {Invitation[]} invitations
 */
export function invitationList(api, invitations) {
  /** @param {Invitation} invitation */
  function row(invitation) {
    const { game_id, code, from, turn_seconds } = invitation;
    const terms = `${rulesName(invitation)} · ${turnTime(turn_seconds)}`;
    const about = h("div", h("strong.name", nameOf(from)), h("small", terms));
    return h(
      "li",
      h("a", { href: `#/invite/${code}` }, about),
      button(t("games.decline"), () => decline(api, game_id), { look: "small" }),
      button(t("inbox.accept"), () => accept(api, code), { look: "small.primary" }),
    );
  }
  return h("ul.rows.roomy.invitations", invitations.map(row));
}

/**
 * @param {Api} api
 * @param {InboxItem[]} rematches
 */
export function rematchList(api, rematches) {
  /** @param {InboxItem} offer */
  const row = (offer) =>
    h(
      "li",
      h("a", { href: `#/games/${offer.game_id}` }, h("div", h("strong.name", rivalsIn(offer)))),
      button(t("games.decline"), () => declineRematch(api, offer.game_id, offer.version), {
        look: "small",
      }),
      button(t("games.join"), () => joinRematch(api, offer.game_id), { look: "small.primary" }),
    );
  return h("ul.rows.roomy", rematches.map(row));
}

/** @param {Result[]} results */
export const resultList = (results) => h("ul.rows.results", results.map(resultRow));

/** @param {Result} result */
function resultRow(result) {
  const { game_id, place, rating_change, finished_at } = result;
  const names = rivalsIn(result);
  return h(
    "li",
    h(
      "a",
      { href: `#/games/${game_id}` },
      h(
        "div",
        h("strong", t(`inbox.place.${place}`)),
        rating_change !== null && h("small", t("game.rated_match")),
        names !== "" && h("small.name", t("games.with", { names })),
        h("small", moment(finished_at)),
      ),
      rating_change !== null && ratingChange(rating_change),
      sprite("onward"),
    ),
  );
}

/**
 * @param {Api} api
 * @param {Result[]} results
 */
export function dismissAll(api, results) {
  async function dismiss() {
    await Promise.all(results.map(({ game_id }) => markSeen(api, game_id)));
    await tablesOf(api).reload();
  }
  return results.length > 1 && button(t("inbox.dismiss_all"), dismiss, { look: "small" });
}

/** @param {Met & { former_rivals?: number }} met */
function rivalsIn({ rivals, former_rivals = 0 }) {
  return list([...rivals, ...Array(former_rivals).fill(null)].map((name) => nameOf({ name })));
}
