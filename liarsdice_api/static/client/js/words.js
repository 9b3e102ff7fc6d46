// The game's terms, as a player would say them.

import { date } from "./language.js";

export { list } from "./language.js";
export { nameOf } from "./names.js";

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

export const LEVELS = { easy: "Easy", normal: "Normal", sharp: "Sharp", master: "Master" };

// For each hand: its name, how it is said, what its faces are called, and the dice it needs.
export const HANDS = {
  runt: { name: "Runt", said: () => "a runt", parts: [], dice: () => [] },
  pair: { name: "Pair", said: (a) => `a pair of ${a}s`, parts: ["Pair of"], dice: (a) => [a, a] },
  two_pair: {
    name: "Two pair",
    said: (a, b) => `two pair, ${a}s and ${b}s`,
    parts: ["Higher pair", "Lower pair"],
    dice: (a, b) => [a, a, b, b],
  },
  low_straight: straight("Low", [1, 2, 3, 4, 5]),
  three_of_a_kind: ofAKind(3),
  full_house: {
    name: "Full house",
    said: (a, b) => `a full house, ${a}s over ${b}s`,
    parts: ["Three of", "Pair of"],
    dice: (a, b) => [a, a, a, b, b],
  },
  high_straight: straight("High", [2, 3, 4, 5, 6]),
  four_of_a_kind: ofAKind(4),
  five_of_a_kind: ofAKind(5),
};

function straight(end, dice) {
  const name = `${end} straight`;
  return { name, said: () => `a ${name.toLowerCase()}`, parts: [], dice: () => dice };
}

function ofAKind(count) {
  const many = capital(number(count));
  return {
    name: `${many} of a kind`,
    said: (face) => bid({ count, face }),
    parts: [`${many} of`],
    dice: (face) => Array(count).fill(face),
  };
}

export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function number(value) {
  return NUMBERS[value] ?? String(value);
}

export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export const dice = (count) => counted(count, "die", "dice");
export const level = (bot) => LEVELS[bot] ?? capital(bot);

export const isPoker = (rules) => "counters" in rules;
export const life = (rules) => (isPoker(rules) ? "counter" : "die");
export const lives = (rules, count) => (isPoker(rules) ? counted(count, "counter") : dice(count));

export function bid({ count, face }) {
  return `${number(count)} ${face}${count === 1 ? "" : "s"}`;
}

/** A bid or a claim. */
export function wager(made) {
  return made.hand ? HANDS[made.hand].said(...made.faces) : bid(made);
}

/** A move from a hint or a review, as an instruction. */
export function move(made) {
  switch (made.move) {
    case "bid":
    case "show":
    case "claim":
      return `${made.move} ${wager(made)}`;
    case "call":
      return `call ${made.type}`;
    case "look":
      return "look under the cup";
    case "reroll":
      return `reroll ${dice(made.positions.length)}`;
    default:
      return made.move;
  }
}

export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value) => String(value).padStart(2, "0");
  if (hours >= 48) return counted(Math.floor(hours / 24), "day");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A `YYYY-MM-DD` date, which is the same day in every time zone. */
export function day(when) {
  const style = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" };
  return date(when, style);
}
