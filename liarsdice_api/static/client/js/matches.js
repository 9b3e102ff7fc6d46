// @ts-check
// The ways to the next game with other people: a match with strangers, or a rematch.

import { Problem } from "./api.js";
import { t } from "./language.js";
import { enter } from "./navigation.js";
import { ensurePlayer } from "./player.js";

/** @import { Api } from "./api.js" */
/** @import { Game, InboxItem } from "./shapes.js" */

/**
 * Seats the player with strangers, or returns them to the match that they are still in.
 * @param {Api} api
 * @param {Game} [like] An earlier match, whose preset and size to ask for again.
 */
export async function findMatch(api, like) {
  await ensurePlayer(api);
  enter(await api.post("/matches", like && { preset: like.preset, seats: like.seats.length }));
}

/**
 * A game's rematch may itself be over, so this goes down the line to the one that is not.
 * @param {Api} api
 * @param {string} id
 */
export async function rematch(api, id) {
  try {
    let next = await api.post(`/games/${id}/rematch`);
    while (next.game.status === "finished") {
      next = await api.post(`/games/${next.game.id}/rematch`);
    }
    enter(next);
  } catch (error) {
    if (error instanceof Problem && error.cause === "started") {
      error.message = t("table.rematch_missed");
    }
    throw error;
  }
}

/**
 * The finished games whose rematch keeps a seat for the player.
 * @param {Api} api
 * @returns {Promise<InboxItem[]>}
 */
export async function rematchOffers(api) {
  /** @type {{ items: InboxItem[] }} */
  const { items } = await api.get("/players/me/inbox");
  return items.filter(({ kind }) => kind === "rematch");
}
