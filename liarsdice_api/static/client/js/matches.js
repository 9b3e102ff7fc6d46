// @ts-check
// The ways to the next game with other people: a match with strangers, or a rematch.

import { ignoring, Problem } from "./api.js";
import { askable, blocksOf } from "./blocking.js";
import { t } from "./language.js";
import { enter, go } from "./navigation.js";
import { ensurePlayer } from "./player.js";
import { announceChange } from "./reconnecting.js";
import { welcomeAt } from "./rivals/invitations.js";
import { enterSearch, leaveUnwatched } from "./table/leaving.js";
import { reloadTables, tablesOf } from "./tables.js";
import { toastHere } from "./ui/notices.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Inbox } from "./shapes.js" */

let searchesUnderWay = 0;

/**
 * Seats the player with strangers, or returns them to the match that they are still in. Company
 * matters more than the size of the table, which counts only if nobody is waiting.
 * @param {Api} api
 * @param {Game} [like] An earlier match, whose preset and size to ask for again.
 * @param {{ replace?: boolean }} [options]
 */
export async function findMatch(api, like, options) {
  await ensurePlayer(api);
  const table = like && { preset: like.preset, seats: like.seats.length };
  const lasting = api.lasting();
  searchesUnderWay++;
  try {
    const search = api.postOnward("/matches", { ...table, any_seats: true });
    enterSearch(await search.finally(() => searchesUnderWay--), options);
  } catch (error) {
    if (!api.signal.aborted) throw error;
    // The player left before the answer came. They may have a seat, and may since have asked again.
    const match = await currentMatch(lasting);
    if (!match || searchesUnderWay) return;
    await (match.started ? reloadTables() : leaveUnwatched(lasting, match));
  }
}

/**
 * The match that the player is still in, if there is one.
 * @param {Api} api
 */
export async function currentMatch(api) {
  /** @type {{ results: Game[] }} */
  const { results } = await api.get("/games?finished=false&match=true");
  return results.find(({ started, seats, you }) => !started || (you && seats[you.seat].lives));
}

/**
 * A rated match that waits for nobody. Only these raise a rating's ceiling.
 * @param {Api} api
 * @param {Game} like
 */
export async function matchComputers(api, { preset, seats }) {
  enter(await api.postOnward("/matches", { preset, seats: seats.length, against_computers: true }));
}

/**
 * A game's rematch may itself be over, so this goes down the line to the one that is not. It stops
 * at a game that other people played, since the next offer would go to them.
 * @param {Api} api
 * @param {Game} game
 * @returns {Promise<void>}
 */
export async function rematch(api, game) {
  const next = await askForRematch(api, game.id);
  if (next.status !== "finished") return enter({ game: next });
  if (hasSamePeople(game, next)) return rematch(api, next);
  go(`/games/${next.id}`);
  // A table that closed unplayed does not say who played the game before it.
  if (game.started) toastHere(t("table.rematch_played"));
}

/**
 * @param {Api} api
 * @param {string} id
 * @returns {Promise<Game>}
 */
async function askForRematch(api, id) {
  try {
    return (await api.postOnward(`/games/${id}/rematch`)).game;
  } catch (error) {
    if (error instanceof Problem && error.cause === "started") {
      error.message = t("table.rematch_missed");
    }
    throw error;
  }
}

/** @param {Game[]} games */
function hasSamePeople(...games) {
  const people = games.map(({ seats }) => String(seats.map(({ player_id }) => player_id).sort()));
  return new Set(people).size === 1;
}

/**
 * Once an offer has closed, the request that would have taken it opens another. So this asks first.
 * @param {Api} api
 * @param {string} id
 */
export async function joinRematch(api, id) {
  /** @type {Inbox} */
  const { items } = await api.get("/players/me/inbox");
  const isOpen = items.some(({ game_id }) => game_id === id);
  if (isOpen) return enter({ game: await askForRematch(api, id) });
  toastHere(t("table.offer_gone"));
  await tablesOf(api).reload();
}

/**
 * A decline frees no seat that another device has taken, and the server does not say so.
 * @param {Api} api
 * @param {string} id
 * @param {number} version Of the finished game, whose last event tells of its rematch.
 */
export async function declineRematch(api, id, version) {
  const tables = tablesOf(api);
  await api.delete(`/games/${id}/rematch`).finally(() => tables.reload());
  if (!tables.open.length) return;
  const { events } = await api.get(`/games/${id}/events?after=${version - 1}`);
  const next = events.at(-1)?.game_id;
  if (tables.open.some((game) => game.id === next)) toastHere(t("table.rematch_joined"));
}

/**
 * The last in the line of rematches that began with this game, as a watcher sees it.
 * @param {Api} api
 * @param {Game} game
 * @returns {Promise<Game>}
 */
export async function lastRematch(api, game) {
  if (game.status !== "finished") return game;
  const next = await rematchOf(api, game);
  return next ? lastRematch(api, next) : game;
}

/**
 * As a watcher sees it. A match has no link by which to ask.
 * @param {Api} api
 * @param {Game} game
 * @returns {Promise<Game | null>}
 */
async function rematchOf(api, { invite }) {
  return invite && api.get(`/invites/${invite.code}/rematch`).catch(ignoring("not_found"));
}

/**
 * Whether the player has anybody to open a rematch with.
 * @param {Api} api
 * @param {Game} game
 * @param {string | null} own The player's id.
 */
export function hasCompany(api, { seats }, own) {
  const others = seats.filter(({ player_id }) => player_id !== own);
  return others.some(({ bot }) => bot) || askable(api, others).length > 0;
}

/**
 * Whether a waiting rematch is closed to the player, by their own block or by its host. Another's
 * block closes it too, but no screen may show that, so what is hidden from them counts for nothing.
 * @param {Api} api
 * @param {Game} table
 */
export async function isShutOut(api, table) {
  const blocks = blocksOf(api);
  const [welcome] = await Promise.all([welcomeAt(api, table), blocks.ready]);
  return welcome === "removed" || table.seats.some((seat) => blocks.has(seat));
}

/**
 * Whether `rematch` would lead to a game, or why not, as far as can be told without asking for one.
 * @param {Api} api
 * @param {Game} game
 * @param {string | null} own The player's id.
 * @returns {Promise<"open" | "missed" | "played" | "shut_out" | "alone">}
 */
export async function rematchState(api, game, own) {
  const next = await rematchOf(api, game);
  if (!next || (next.status === "finished" && !next.started)) {
    return hasCompany(api, game, own) ? "open" : "alone";
  }
  if (next.seats.some(({ player_id }) => player_id === own)) {
    if (next.status !== "finished") return "open";
    return hasSamePeople(game, next) ? rematchState(api, next, own) : "played";
  }
  if (next.started) return "missed";
  return (await isShutOut(api, next)) ? "shut_out" : "open";
}

/**
 * The newest rematch that is waiting, under way or was played, if there is one.
 * @param {Api} api
 * @param {Game} game
 * @returns {Promise<Game | null>}
 */
export async function rematchToWatch(api, game) {
  const next = await rematchOf(api, game);
  if (next?.status !== "finished") return next;
  return (await rematchToWatch(api, next)) ?? (next.started ? next : null);
}

/**
 * @param {Api} api
 * @param {Game} game
 */
export async function watchRematch(api, game) {
  const next = await rematchToWatch(api, game);
  if (next) return go(`/invite/${next.invite?.code}`);
  toastHere(t("table.offer_gone"));
  announceChange();
}
