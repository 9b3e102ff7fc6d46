// @ts-check
// A finished game as steps, each with the table as it was and the words for it.

import { paragraph } from "../language.js";
import { ending, finding, narrate, verdict, whoIsOut } from "../table/narration.js";
import { isMove } from "../table/scene.js";
import { OpenScene } from "./open-scene.js";

/** @import { SeatPlay } from "../play/summary.js" */
/** @import { Game } from "../shapes.js" */
/** @import { Judged, OpenEvent, Truth } from "./open-scene.js" */

/** @typedef {{ event: OpenEvent, headline: string, detail: string }} Step */

// Beside moves and resignations. Whoever goes out at a reveal is told of with it.
const STEPS = ["round_started", "reveal", "timeout", "game_finished"];

export class Recording {
  /** @type {Step[]} */
  steps = [];

  /** @param {{ game: Game, events: OpenEvent[], bids: Truth[] }} replay */
  constructor({ game, events, bids }) {
    const truths = new Map(bids.map((truth) => [truth.seq, truth]));
    this.game = game;
    this.events = events.map((event) => ({ ...event, truth: truths.get(event.seq) }));
    const scene = new OpenScene(game);
    for (const event of this.events) {
      scene.apply(event);
      const isStep = isMove(event) || event.resigned || STEPS.includes(event.type);
      if (isStep) this.steps.push({ event, ...told(event, game, scene) });
    }
  }

  /** @param {number} step */
  sceneAt(step) {
    const scene = new OpenScene(this.game);
    for (const event of this.events.slice(0, this.steps[step].event.seq)) scene.apply(event);
    return scene;
  }

  /**
   * The steps at which something happens.
   * @param {(event: OpenEvent) => unknown} happens
   */
  where(happens) {
    return this.steps.flatMap(({ event }, step) => (happens(event) ? [step] : []));
  }

  /**
   * What a game's summary counts, which only its players may ask for.
   * @returns {SeatPlay[]}
   */
  get plays() {
    return this.game.seats.map(({ seat }) => {
      const own = this.events.filter((event) => event.seat === seat);
      const truths = own.flatMap(({ truth }) => truth ?? []);
      const calls = own.filter(({ type }) => type === "call");
      return {
        seat,
        bids: truths.length,
        bluffs: truths.filter(({ bluff }) => bluff).length,
        bluffs_caught: truths.filter(({ caught }) => caught).length,
        calls: calls.length,
        // Its reveal is the next event.
        right_calls: calls.filter(({ seq }) => this.events[seq].loser !== seat).length,
      };
    });
  }
}

/**
 * @param {OpenEvent} event
 * @param {Game} game
 * @param {OpenScene} scene
 */
function told(event, game, scene) {
  if (event.type === "game_finished") return { headline: ending(game), detail: "" };
  if (event.type === "reveal") {
    const { outcome, why } = verdict(game, scene);
    return { headline: outcome, detail: paragraph(why, whoIsOut(game, scene)) };
  }
  const detail = event.truth ? whatWasThere(/** @type {Judged} */ (event), scene) : "";
  return { headline: narrate(event, game, scene) ?? "", detail };
}

/**
 * @param {Judged} bid
 * @param {OpenScene} scene
 */
function whatWasThere(bid, scene) {
  const { backing, bluff } = bid.truth;
  const matches = backing?.reduce((sum, count) => sum + count) ?? null;
  return finding(bid, { matches, holds: !bluff, hands: [{ dice: scene.diceOf(bid.seat) }] });
}
