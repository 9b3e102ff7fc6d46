// The table as of one event. An update describes only the present, and the player watches the
// moves that led there one by one, so what is drawn comes from the events.

import { settlement, startingLives } from "../lives.js";
import { counted } from "./backing.js";
import { Timeouts } from "./timeouts.js";

const MOVES = ["bid", "show", "claim", "look", "reroll", "call"];

export const isMove = (event) => MOVES.includes(event.type);

export class Scene {
  seq = 0;
  round = 0;
  oneDie = false;
  onesWild = null;
  finished = false;
  /** As they were when the round was dealt. */
  diceInPlay = 0;
  /** The viewer's hidden dice. */
  dice = [];
  // Events: the latest of all, and this round's last bid or claim, call and reveal.
  latest = null;
  /** @type {import("../shapes.js").GameEvent | null} */
  standing = null;
  /** @type {import("../shapes.js").GameEvent | null} */
  call = null;
  reveal = null;
  /** @type {number[]} What that reveal cost each seat. */
  losses = [];
  /** The bid or claim before the one that stands. */
  outbid = null;
  /** The seat that went out last. */
  lastOut = null;

  constructor(game) {
    const { rules, seats, you } = game;
    this.timeouts = new Timeouts(game);
    this.rules = rules;
    this.viewer = you?.seat ?? null;
    this.seats = seats.map(() => ({ lives: startingLives(rules), shown: [], said: null }));
  }

  apply(event) {
    this.seq = event.seq;
    this.latest = event;
    this.timeouts.apply(event);
    const seat = this.seats[event.seat];
    if (isMove(event)) {
      seat.said = event;
      if (event.seat === this.viewer && event.dice) this.dice = event.dice;
    }
    switch (event.type) {
      case "opening_roll":
        for (const { seat, die } of event.rolls.flat()) {
          const earlier = this.seats[seat].said?.dice ?? [];
          this.seats[seat].said = { ...event, dice: [...earlier, die] };
        }
        break;
      case "round_started":
        this.#deal(event);
        break;
      case "show":
        seat.shown.push(...Array(event.count).fill(event.face));
        break;
      case "bid":
      case "claim":
        this.outbid = this.standing;
        this.standing = event;
        if (this.rules.game === "one_set") this.dice = [];
        break;
      case "call":
        this.call = event;
        break;
      case "reveal":
        this.#settle(event);
        break;
      case "seat_out":
        this.lastOut = event.seat;
        seat.lives = 0;
        // Earlier releases stored no cause, and said `resigned` whatever it was.
        seat.exit = event.cause ?? (event.resigned && this.timeouts.caused(event) && "timed_out");
        if (event.resigned) Object.assign(seat, { said: event, shown: [] });
        if (event.seat === this.viewer) this.dice = [];
        break;
      case "game_finished":
        this.finished = true;
        break;
    }
  }

  #settle(reveal) {
    const before = this.seats.map(({ lives }) => lives);
    const { losses, lives } = settlement(reveal, before);
    this.reveal = reveal;
    this.losses = losses;
    this.seats.forEach((seat, number) => (seat.lives = lives[number]));
  }

  #deal({ round, one_die, ones_wild, dice_in_play, dice }) {
    this.round = round;
    this.oneDie = one_die;
    this.onesWild = ones_wild;
    this.dice = dice;
    this.diceInPlay = dice_in_play ?? this.seats.reduce((sum, { lives }) => sum + lives, 0);
    this.standing = this.call = this.reveal = null;
    this.losses = [];
    for (const seat of this.seats) Object.assign(seat, { shown: [], said: null });
  }

  /** @returns {import("./backing.js").LiftedCup | undefined} */
  lifted(seat) {
    const cup = this.reveal?.hands.find((hand) => hand.seat === seat);
    return cup && counted(cup, this);
  }

  get viewerIsIn() {
    return this.viewer !== null && this.seats[this.viewer].lives > 0;
  }
}
