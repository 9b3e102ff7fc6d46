// @ts-check
// Answering an invitation, and who has yet to answer one.

import { ignoring, Problem } from "../api.js";
import { enter } from "../navigation.js";
import { hasPlayer } from "../player.js";
import { tablesOf } from "../tables.js";

/** @import { Api } from "../api.js" */
/** @import { Game } from "../shapes.js" */

/**
 * @param {Api} api
 * @param {string} code
 */
export async function accept(api, code) {
  try {
    enter(await api.postOnward(`/invites/${code}/join`));
  } catch (error) {
    // The table may have started or closed since the inbox was read.
    if (error instanceof Problem) await tablesOf(api).reload();
    throw error;
  }
}

/**
 * @param {Api} api
 * @param {string} id
 */
export async function decline(api, id) {
  const declining = api.delete(`/games/${id}/invitation`).catch(ignoring("not_found"));
  await declining.finally(() => tablesOf(api).reload());
}

/** @typedef {"expected" | "removed" | null} Welcome */

/**
 * What a waiting table holds for a visitor: a kept seat, none at all, or what it has for anyone.
 * @param {Api} api
 * @param {Game} game
 * @returns {Promise<Welcome>}
 */
export async function welcomeAt(api, { id, status }) {
  if (!hasPlayer() || status !== "waiting") return null;
  try {
    await api.get(`/games/${id}/invitation`);
    return "expected";
  } catch (error) {
    if (!(error instanceof Problem && error.code === "not_found")) throw error;
    return error.cause === "kicked" ? "removed" : null;
  }
}

/** @param {Game} game */
function absent({ invite, seats }) {
  const seated = new Set(seats.map(({ player_id }) => player_id));
  return (invite?.invited ?? []).filter(({ player_id }) => !seated.has(player_id));
}

/** @param {Game} game */
export const unanswered = (game) => absent(game).filter(({ declined }) => !declined);

/** @param {Game} game */
export const decliners = (game) => absent(game).filter(({ declined }) => declined);
