// @ts-check
// Every rule in a line, with the games that use it and the moment at which it first matters.

import { t } from "../language.js";
import { isPoker } from "../words.js";

/** @import { Legal, Rules } from "../shapes.js" */

/**
 * @typedef {object} Moment
 * @property {Legal | null} turn What the player may do, if it is their turn.
 * @property {number | undefined} face Of the standing bid.
 * @property {string | undefined} revealed The call whose reveal is on the table.
 * @property {boolean} isOpening Whether nobody has bid or claimed in this round.
 * @property {boolean} isFirstRound
 * @property {boolean} isOneDie
 * @property {boolean} hasShownDice
 * @property {boolean} isOver
 */

/** @typedef {[name: string, matters: (moment: Moment) => unknown]} Lesson */
/** @typedef {[used: unknown, ...Lesson]} Row */

/** @param {Moment} moment */
const opening = ({ turn, isOpening }) => turn && isOpening;
/** @param {Moment} moment */
const answering = ({ turn, isOpening }) => turn && !isOpening;
/** @param {Moment} moment */
const betweenTurns = ({ turn, isFirstRound, revealed }) => revealed || (isFirstRound && !turn);

/**
 * @param {Rules} rules
 * @returns {Row[]}
 */
function standard({ ones, ladder, exact_call, one_die_round, show_and_reroll }) {
  const isDudo = ones === "dudo";
  /** @param {Moment} m */
  const wildTurn = (m) => m.turn && !m.isOneDie;
  /** @param {Moment} m */
  const onesStand = (m) => m.face === 1 && !m.isOneDie && !m.revealed && !m.isOver;
  return [
    [true, "bid", opening],
    [true, "raise_or_call", answering],
    [true, `ones.${ones}`, wildTurn],
    [isDudo, "open_on_ones", (m) => wildTurn(m) && m.isOpening],
    [isDudo, "off_ones", onesStand],
    [one_die_round, "one_die", (m) => m.isOneDie && !m.isOver],
    [exact_call, "exact", (m) => m.turn?.calls.includes("exact") || m.revealed === "exact"],
    [show_and_reroll, "show", (m) => m.turn?.shows.length || m.hasShownDice],
    [true, `ladder.${ladder}`, (m) => wildTurn(m) && !m.isOpening],
    [isDudo, "onto_ones", (m) => (wildTurn(m) && !m.isOpening) || onesStand(m)],
    [exact_call, "exact_ends", (m) => m.turn?.calls.length === 1],
    [exact_call, "after_exact", (m) => m.revealed === "exact"],
    [true, "reveal.dice", (m) => m.revealed === "liar"],
    [true, "goal.dice", betweenTurns],
    [true, "next_opener", (m) => m.revealed === "liar"],
    [true, "points.dice", (m) => m.isOver],
  ];
}

/**
 * @param {Rules} rules
 * @returns {Row[]}
 */
function poker({ game }) {
  return [
    [true, `claim.${game}`, (m) => m.turn],
    [game === "poker_duel", "top_or_call", answering],
    [game === "one_set", "look", (m) => m.turn?.look],
    [true, "reroll", (m) => m.turn?.reroll],
    [true, "hands", (m) => m.turn],
    [true, "reveal.poker", (m) => m.revealed],
    [true, "goal.poker", betweenTurns],
    [true, "next_opener", (m) => m.revealed],
    [true, "points.poker", (m) => m.isOver],
  ];
}

/**
 * The most pressing first.
 * @param {Rules} rules
 * @returns {Lesson[]}
 */
export function lessonsFor(rules) {
  const rows = isPoker(rules) ? poker(rules) : standard(rules);
  return rows.filter(([used]) => used).map(([, name, matters]) => [name, matters]);
}

/** @param {string} name */
export const lessonText = (name) => t(`lessons.${name}`);
