// @ts-check
// What the API answers, as far as the checked files read it. docs/openapi.yaml has it all.

/**
 * @typedef {Record<string, string | number | boolean>} Rules
 * @typedef {{ slug: string, name: string, description: string, rules: Rules }} Preset
 * @typedef {{ seq: number, at: string, type: string, seat?: number, loser?: number }} GameEvent
 * @typedef {{ id: number, seat: number, reaction: string, at: string }} Reaction
 * @typedef {{ code: string, url: string, open_seats: number, reserved_seats: number }} Invite
 * @typedef {{ kind: string, game_id: string, version: number }} InboxItem
 * @typedef {{ value: number, games: number, provisional: boolean }} Rating
 */

/**
 * Somebody in a seat, on a board or in a list. A computer and a deleted player have no id.
 * @typedef {object} Person
 * @property {string | null} player_id
 * @property {string | null} name
 * @property {string | null} [label]
 * @property {number | null} [rating]
 */

/**
 * @typedef {Person & { rank: number, is_you: boolean }} BoardEntry
 * @typedef {Person & { seat: number, bot: string | null, rating_change: number | null }} Seat
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {string} status
 * @property {boolean} started
 * @property {string} created_at
 * @property {string} preset
 * @property {Rules} rules
 * @property {string} sheet_url
 * @property {number} turn_seconds
 * @property {Seat[]} seats
 * @property {{ seat: number } | null} you
 * @property {{ seat: number, deadline: string | null } | null} turn
 * @property {Invite | null} invite
 * @property {{ starts_at: string, open_seats: number } | null} match
 * @property {{ date: string, ranked: boolean } | null} daily
 */

/**
 * @typedef {{ move: string, type?: string, positions?: number[] }} Move
 * @typedef {{ calls: string[], shows: object[], look: boolean, reroll: boolean }} Legal
 */

/**
 * @typedef {object} ReviewedMove
 * @property {number} seq
 * @property {number} round
 * @property {number[]} dice
 * @property {number | null} chance
 * @property {Move} played
 * @property {Move} best
 * @property {string} verdict
 * @property {string} why
 */

export {};
