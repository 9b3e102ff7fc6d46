// @ts-check
// What the API answers, as far as the checked files read it. docs/openapi.yaml has it all.

/**
 * @typedef {Record<string, string | number | boolean>} Rules
 * @typedef {{ slug: string, name: string, description: string, rules: Rules }} Preset
 * @typedef {{ seq: number, at: string, type: string, seat?: number }} GameEvent
 * @typedef {{ game: Game, events: GameEvent[] }} Update
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string | null} name
 * @property {string | null} bot
 * @property {number} lives
 * @property {number | null} points
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} mode
 * @property {string} status
 * @property {number} version
 * @property {string} preset
 * @property {Rules} rules
 * @property {string} sheet_url
 * @property {Seat[]} seats
 * @property {{ seat: number } | null} you
 * @property {{ seat: number, deadline: string | null, seconds_left: number | null } | null} turn
 * @property {{ date: string, ranked: boolean } | null} daily
 */

export {};
