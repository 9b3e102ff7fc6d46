// The game's terms, as a player would say them.

import { date, namesIn, t } from "./language.js";
import { hasCounters } from "./lives.js";

export { nameOf } from "./names.js";

const LEVELS = ["easy", "normal", "sharp", "master"];

// For each hand, lowest first: the groups that its faces name, and the dice it needs.
export const HANDS = {
  runt: { parts: [], dice: () => [] },
  pair: { parts: ["pair"], dice: (a) => [a, a] },
  two_pair: { parts: ["higher_pair", "lower_pair"], dice: (a, b) => [a, a, b, b] },
  low_straight: { parts: [], dice: () => [1, 2, 3, 4, 5] },
  three_of_a_kind: { parts: ["three"], dice: (a) => [a, a, a] },
  full_house: { parts: ["three", "pair"], dice: (a, b) => [a, a, a, b, b] },
  high_straight: { parts: [], dice: () => [2, 3, 4, 5, 6] },
  four_of_a_kind: { parts: ["four"], dice: (a) => [a, a, a, a] },
  five_of_a_kind: { parts: ["five"], dice: (a) => [a, a, a, a, a] },
};

/** The best hand in five dice, as a claim would name it. */
export function bestHand(rolled) {
  const many = (face) => rolled.filter((die) => die === face).length;
  const groups = [...new Set(rolled)].sort((a, b) => many(b) - many(a) || b - a);
  const isMade = (needed) =>
    needed.every((face) => needed.filter((die) => die === face).length <= many(face));
  const hand = Object.keys(HANDS).findLast((name) => isMade(HANDS[name].dice(...groups)));
  return { hand, faces: groups.slice(0, HANDS[hand].parts.length) };
}

export const dice = (count) => t("game.dice", { count });
export const faces = (face) => t(`game.faces.${face}`);
export const handName = (hand) => t(`game.hand.${hand}`);
export const level = (bot) => t(`game.level.${bot}`);
export const levels = () => LEVELS.map((bot) => [bot, level(bot)]);

export const isPoker = (rules) => "counters" in rules;
export const life = (rules) => (hasCounters(rules) ? "counter" : "die");
export const wordedFor = (rules, file, name) =>
  namesIn(file).includes(`${name}.${life(rules)}`) ? `${name}.${life(rules)}` : name;
export const lives = (rules, count) =>
  hasCounters(rules) ? t("game.counters", { count }) : dice(count);

export function bid({ count, face, pure = false }) {
  return t(pure ? `game.pure_bid.${face}` : `game.bid.${face}`, { count });
}

/** A bid or a claim. */
export function wager(made) {
  if (!made.hand) return bid(made);
  const [first, second] = made.faces.map(faces);
  return t(`game.claim.${made.hand}`, { first, second });
}

export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value) => String(value).padStart(2, "0");
  if (hours >= 48) return t("game.days", { count: Math.floor(hours / 24) });
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** A `YYYY-MM-DD` date, which is the same day in every time zone. */
export function day(when) {
  return date(when, { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });
}

/** A moment, in this device's time zone. */
export function moment(when) {
  return date(when, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}
