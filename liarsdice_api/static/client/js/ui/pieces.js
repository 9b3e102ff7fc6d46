// Dice, cups and counters.

import { numerals, t } from "../language.js";
import { startingLives } from "../lives.js";
import * as words from "../words.js";
import { h, picture, sprite } from "./dom.js";

export function die(face, { index = 0, ...classes } = {}) {
  const attributes = { "data-face": face, classes, vars: { index } };
  return h("span.die", attributes, sprite(`face-${face}`, "pips"));
}

/**
 * `key` names the sentence that a screen reader hears. With `matching`, a list of booleans, the
 * dice that count stand out and the rest fade.
 */
export function diceRow(faces, key, matching) {
  const look = (index) => matching && { match: matching[index], miss: !matching[index] };
  const dice = faces.map((face, index) => die(face, { index, ...look(index) }));
  return picture("span.dice", t(key, { dice: numerals(faces) }), dice);
}

export const cup = (seat) => h("span.cup", { "data-seat": seat }, sprite("cup", "leather"));

/** A bid as "4 × ⚄" or "4 pure ⚄", or a claim as the dice that it names. */
export function wager(made) {
  const label = words.wager(made);
  if (!made.hand) {
    const kind = made.pure ? h("i.pure", t("game.pure")) : h("i", "×");
    return picture("span.wager.bid", label, h("b", made.count), kind, die(made.face));
  }
  const hand = words.HANDS[made.hand];
  const dice = hand.dice(...made.faces).map((face) => die(face));
  return picture("span.wager.claim", label, dice.length ? dice : words.handName(made.hand));
}

export function lives(rules, left) {
  const token = (_, index) =>
    h(`i.${words.life(rules)}-token`, { classes: { lost: index >= left } });
  const tokens = Array.from({ length: startingLives(rules) }, token);
  return picture("span.lives", words.lives(rules, left), tokens);
}
