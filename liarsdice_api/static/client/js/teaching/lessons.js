// @ts-check
// Every rule in a line, with the games that use it and the moment at which it first matters.

import { t } from "../language.js";
import { isPoker, wordedFor } from "../words.js";

/** @import { Legal, Rules } from "../shapes.js" */

/**
 * @typedef {object} Moment
 * @property {Legal | null} turn What the player may do, if it is their turn.
 * @property {number | undefined} face Of the standing bid.
 * @property {string | undefined} revealed The call whose reveal is on the table.
 * @property {boolean} isOpening Whether nobody has bid or claimed in this round.
 * @property {boolean} isPure Whether the standing bid is.
 * @property {boolean} mayCallOutOfTurn
 * @property {boolean} hasHints
 * @property {boolean} isFirstRound
 * @property {boolean} isOneDie
 * @property {boolean} hasShownDice
 * @property {boolean} isOver
 */

/** @typedef {[name: string, matters: (moment: Moment) => unknown]} Lesson */
/** @typedef {[used: unknown, ...Lesson]} Row */

/** @param {Moment} moment */
const playing = ({ revealed, isOver }) => !revealed && !isOver;
/** @param {Moment} moment */
const answering = ({ turn, isOpening }) => turn && !isOpening;
/** @param {Moment} moment */
const hinted = ({ turn, hasHints }) => turn && hasHints;
/** @param {Moment} moment */
const betweenTurns = ({ turn, isFirstRound, revealed }) => revealed || (isFirstRound && !turn);

/**
 * @param {Rules} rules
 * @returns {Row[]}
 */
function standard(rules) {
  const { ones, ladder, exact_call, exact_when, one_die_round, pure_bids, life_counters } = rules;
  const isDudo = ones === "dudo";
  const regains = rules.exact_reward !== "others_lose";
  /** @param {Moment} m */
  const wildTurn = (m) => m.turn && !m.isOneDie;
  /** @param {Moment} m */
  const wildRaise = (m) => wildTurn(m) && !m.isOpening && !m.isPure;
  /** @param {Moment} m */
  const onesStand = (m) => m.face === 1 && !m.isOneDie && playing(m);
  /** @param {Moment} m */
  const exactIsOpen = (m) => m.turn?.calls.includes("exact") || m.mayCallOutOfTurn;
  /** @param {Moment} m */
  const exactMatters = (m) => exactIsOpen(m) || m.revealed === "exact";
  /** @param {Moment} m */
  const exactIsClosed = (m) => m.turn?.calls.length === 1 && !(m.isOneDie && rules.palifico);
  return [
    [true, "primer.bid", playing],
    [one_die_round, rules.palifico ? "palifico" : "one_die", (m) => m.isOneDie && !m.isOver],
    [true, "bid", (m) => m.turn],
    [true, "raise_or_call", answering],
    [true, `ones.${pure_bids ? "pure" : ones}`, wildTurn],
    [isDudo, "open_on_ones", (m) => wildTurn(m) && m.isOpening],
    [isDudo, "off_ones", onesStand],
    [pure_bids, "off_pure", (m) => m.isPure && playing(m)],
    [exact_call && regains, life_counters ? "exact_for_counter" : "exact", exactMatters],
    [exact_call && !regains, "exact_for_all", exactMatters],
    [exact_call && rules.exact_by === "anyone", "out_of_turn", exactIsOpen],
    [rules.show_and_reroll, "show", (m) => m.turn?.shows.length || m.hasShownDice],
    [true, "hint", hinted],
    [rules.bonus_hands, "bonus_hands", (m) => m.turn || m.revealed],
    [rules.loss === "difference", "difference", (m) => m.turn || m.revealed === "liar"],
    [pure_bids, "open_pure", (m) => m.turn && m.isOpening],
    [true, `ladder.${ladder}`, wildRaise],
    [pure_bids, "onto_pure", wildRaise],
    [isDudo, "onto_ones", (m) => wildRaise(m) || onesStand(m)],
    [exact_call && exact_when !== "always", `exact_when.${exact_when}`, exactIsClosed],
    [exact_call && regains, "after_exact", (m) => m.revealed === "exact"],
    [true, "reveal.dice", (m) => m.revealed === "liar"],
    [true, life_counters ? "goal.counters" : "goal.dice", betweenTurns],
    [true, "next_opener", (m) => m.revealed === "liar"],
    [true, life_counters ? "points.poker" : "points.dice", (m) => m.isOver],
  ];
}

/**
 * @param {Rules} rules
 * @returns {Row[]}
 */
function poker({ game }) {
  return [
    [true, "primer.claim", playing],
    [game === "one_set", "look", (m) => m.turn?.look],
    [true, "pick_a_hand", (m) => m.turn && !m.turn.look],
    [true, `claim.${game}`, (m) => m.turn],
    [game === "poker_duel", "top_or_call", answering],
    [true, "reroll", (m) => m.turn?.reroll],
    [true, "hands", (m) => m.turn],
    [true, "hint", hinted],
    [true, "reveal.poker", (m) => m.revealed],
    [true, "goal.poker", betweenTurns],
    [true, "next_opener", (m) => m.revealed],
    [true, "points.poker", (m) => m.isOver],
  ];
}

/**
 * The most pressing first. A small phone shows one at a time, so the primer has all that a first
 * turn needs: the goal, a worked bid and the two moves.
 * @param {Rules} rules
 * @returns {Lesson[]}
 */
export function lessonsFor(rules) {
  const rows = isPoker(rules) ? poker(rules) : standard(rules);
  return rows
    .filter(([used]) => used)
    .map(([, name, matters]) => [wordedFor(rules, "lessons", name), matters]);
}

/** @param {string} name */
export const lessonText = (name) => t(`lessons.${name}`);
