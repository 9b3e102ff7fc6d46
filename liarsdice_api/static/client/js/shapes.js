// @ts-check
// What the API answers, as far as the checked files read it. docs/openapi.yaml has it all.

/**
 * @typedef {Record<string, string | number | boolean>} Rules
 * @typedef {{ slug: string, name: string, description: string, rules: Rules }} Preset
 * @typedef {{ seq: number, at: string, type: string, seat?: number, loser?: number }} GameEvent
 * @typedef {{ id: number, seat: number, reaction: string, at: string }} Reaction
 * @typedef {{ value: number, games: number, provisional: boolean }} Rating
 * @typedef {{ name: string, has_recovery_code: boolean, devices: number }} Player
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
 * @typedef {Person & { seat: number, bot: string | null, lives: number, rating_change: number | null, rating_cause: string | null }} Seat
 */

/**
 * @typedef {{ open_seats: number, reserved_seats: number, invited: Invited[] | null }} Seating
 * @typedef {Seating & { code: string, url: string }} Invite
 * @typedef {Person & { declined: boolean }} Invited
 * @typedef {Person & { games: number, ahead: number, behind: number, last_played_at: string }} Rival
 */

/**
 * @typedef {{ game_id: string, rivals: string[] }} Met
 * @typedef {Met & { kind: string, version: number }} InboxItem
 * @typedef {Met & { finished_at: string, place: number, rating_change: number | null, former_rivals: number }} Result
 * @typedef {Pick<Game, "preset" | "rules" | "turn_seconds">} Terms
 * @typedef {Terms & { game_id: string, code: string, from: Person }} Invitation
 * @typedef {{ items: InboxItem[], invitations: Invitation[], results: Result[] }} Inbox
 */

/**
 * @typedef {{ id: string, name: string, owner_id: string, members: number }} LeagueFacts
 * @typedef {LeagueFacts & { code: string, url: string }} League
 * @typedef {League & { you: { rank: number | null, points: number } }} OwnLeague
 * @typedef {BoardEntry & { points: number, played: number }} Standing
 * @typedef {{ period: string, from: string, to: string, final: boolean }} Period
 * @typedef {Period & { results: Standing[] }} Standings
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {string} status
 * @property {boolean} started
 * @property {number} version
 * @property {string} created_at
 * @property {string | null} finished_at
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
 * @property {number[]} dice
 * @property {number | null} chance
 * @property {Move} played
 * @property {number | null} played_chance
 * @property {Move} best
 * @property {number | null} best_chance
 * @property {string} verdict
 * @property {boolean} out_of_turn
 * @property {string} why
 */

export {};
