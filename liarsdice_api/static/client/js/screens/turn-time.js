// @ts-check
// The time for a turn at a table of friends.

import { t } from "../language.js";
import { field, select } from "../ui/controls.js";
import { duration } from "../words.js";

export const A_DAY = 86400;

/**
 * @param {number} seconds
 * @param {(seconds: number) => unknown} choose
 */
export function turnTimeField(seconds, choose) {
  const clocks = [
    [30, t("friends.seconds", { count: 30 })],
    [120, t("friends.minutes", { count: 2 })],
    [600, t("friends.minutes", { count: 10 })],
    [A_DAY, t("friends.a_day")],
    [0, t("friends.no_clock")],
  ];
  return field(t("friends.turn_time"), select(clocks, seconds, choose));
}

/** @param {number} seconds */
export function turnTime(seconds) {
  if (seconds === A_DAY) return t("lobby.day_clock");
  return seconds ? t("lobby.clock", { time: duration(seconds) }) : t("lobby.no_clock");
}
