// Checks a finished game's dice against its seed, by the formula in docs/rules.md.

import { t } from "./language.js";
import { hasCounters, settlement, startingLives } from "./lives.js";
import { recall, remember } from "./storage.js";
import { isPoker } from "./words.js";

const POKER_DICE = 5;
const COMMITMENTS_KEPT = 100;

export class Mismatch extends Error {}

/** A commitment proves something only if it was seen before the end, so the first one is kept. */
export function firstCommitments({ id, fairness }) {
  const seen = recall("commitments") ?? [];
  const known = seen.find(([game]) => game === id);
  if (known) return known.slice(1);
  const commitments = [fairness.commitment, fairness.attempt?.commitment];
  remember("commitments", [...seen, [id, ...commitments]].slice(-COMMITMENTS_KEPT));
  return commitments;
}

/** The game's seed or the day's, and then that of an attempt which has its own. */
export const seedsOf = ({ fairness: { seed, attempt } }) =>
  attempt ? [attempt.day_seed, attempt.seed] : [seed];

/** How many dice in the events were checked. Throws a `Mismatch` at the first that is wrong. */
export async function verify({ game, events }, ...commitments) {
  const keys = seedsOf(game).map((seed, at) => keyOf(seed, commitments[at]));
  const replay = new Replay(game, await Promise.all(keys));
  for (const event of events) await replay.follow(event);
  return replay.checked.size;
}

async function keyOf(hex, commitment) {
  const seed = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", seed));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== commitment) {
    throw new Mismatch(t("check.wrong_seed"));
  }
  return crypto.subtle.importKey("raw", seed, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
}

const indexes = (length) => Array.from({ length }, (_, index) => index);

/** Every cup on the table, filled from the seed alone. */
class Replay {
  /** A die is an object, so that one seen in a cup and again at the reveal counts once. */
  checked = new Set();
  round = 0;

  constructor(game, [key, attemptKey = key]) {
    this.key = key;
    this.attemptKey = attemptKey;
    this.rules = game.rules;
    this.viewer = game.you?.seat;
    this.lives = game.seats.map(() => startingLives(game.rules));
  }

  async follow(event) {
    const { seat } = event;
    switch (event.type) {
      case "opening_roll":
        for (const [roll, dice] of event.rolls.entries()) {
          for (const { seat, die } of dice) this.expect([die], await this.roll(seat, roll, [0]));
        }
        break;
      case "round_started":
        await this.deal(event);
        break;
      case "show":
        await this.show(event);
        break;
      case "claim":
        this.claimant = seat;
        break;
      case "look":
        this.hidden[seat] = this.hidden[this.claimant];
        this.expect(event.dice, this.hidden[seat]);
        break;
      case "reroll":
        await this.reroll(event);
        break;
      case "reveal":
        for (const { seat, dice } of event.hands) {
          this.expect(dice, [...this.shown[seat], ...this.hidden[seat]]);
        }
        this.lives = [...settlement(event, this.lives).lives];
        break;
      case "seat_out":
        this.lives[seat] = 0;
        break;
    }
  }

  async deal({ opener, dice }) {
    const cupSize = (lives, seat) => {
      if (!lives || !hasCounters(this.rules)) return lives;
      if (!isPoker(this.rules)) return this.rules.dice;
      return this.rules.game === "one_set" && seat !== opener ? 0 : POKER_DICE;
    };
    this.round += 1;
    this.rerolls = 0;
    this.shown = this.lives.map(() => []);
    this.hidden = await Promise.all(
      this.lives.map((lives, seat) => this.roll(seat, 0, indexes(cupSize(lives, seat)))),
    );
    this.expect(dice, this.hidden[this.viewer] ?? []);
  }

  async show({ seat, count, face, dice }) {
    const laid = this.hidden[seat].filter((die) => die.face === face).slice(0, count);
    this.expect(Array(count).fill(face), laid);
    this.shown[seat].push(...laid);
    const left = indexes(this.hidden[seat].length - count);
    this.hidden[seat] = await this.roll(seat, ++this.rerolls, left);
    this.expect(dice, this.hidden[seat]);
  }

  async reroll({ seat, positions, dice }) {
    const fresh = await this.roll(seat, ++this.rerolls, indexes(POKER_DICE));
    this.hidden[seat] = this.hidden[seat].map((die, at) =>
      positions.includes(at) ? fresh[at] : die,
    );
    this.expect(dice, this.hidden[seat]);
  }

  roll(seat, roll, places) {
    const key = this.round === 0 || (seat === 0 && roll === 0) ? this.key : this.attemptKey;
    const die = async (index) => {
      const message = new TextEncoder().encode(`die:${this.round}:${seat}:${roll}:${index}`);
      const mac = new Uint8Array(await crypto.subtle.sign("HMAC", key, message), 0, 6);
      return { face: (mac.reduce((value, byte) => value * 256 + byte) % 6) + 1 };
    };
    return Promise.all(places.map(die));
  }

  expect(seen, dice) {
    for (const die of dice) this.checked.add(die);
    const rolled = dice.map(({ face }) => face);
    if (seen.join() !== rolled.join()) {
      const values = { round: this.round, seen: seen.join(" "), rolled: rolled.join(" ") };
      throw new Mismatch(t(this.round ? "check.wrong_round" : "check.wrong_opening", values));
    }
  }
}
