// The table as of one event. An update describes only the present, and the player watches the
// moves that led there one by one, so what is drawn comes from the events.

import { Timeouts } from "./timeouts.js";

const MOVES = ["bid", "show", "claim", "look", "reroll", "call"];

export const isMove = (event) => MOVES.includes(event.type);

export class Scene {
  seq = 0;
  round = 0;
  oneDie = false;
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

  constructor(game) {
    const { rules, seats, you } = game;
    this.timeouts = new Timeouts(game);
    this.rules = rules;
    this.viewer = you?.seat ?? null;
    this.seats = seats.map(() => ({ lives: rules.dice ?? rules.counters, shown: [], said: null }));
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
        this.standing = event;
        if (this.rules.game === "one_set") this.dice = [];
        break;
      case "call":
        this.call = event;
        break;
      case "reveal":
        this.reveal = event;
        if (event.loser !== null) this.seats[event.loser].lives -= 1;
        if (event.gainer !== null) this.seats[event.gainer].lives += 1;
        break;
      case "seat_out":
        seat.lives = 0;
        if (event.resigned) Object.assign(seat, { said: event, shown: [] });
        if (event.seat === this.viewer) this.dice = [];
        break;
      case "game_finished":
        this.finished = true;
        break;
    }
  }

  #deal({ round, one_die, dice }) {
    this.round = round;
    this.oneDie = one_die;
    this.dice = dice;
    this.diceInPlay = this.seats.reduce((sum, { lives }) => sum + lives, 0);
    this.standing = this.call = this.reveal = null;
    for (const seat of this.seats) Object.assign(seat, { shown: [], said: null });
  }

  get viewerIsIn() {
    return this.viewer !== null && this.seats[this.viewer].lives > 0;
  }
}
