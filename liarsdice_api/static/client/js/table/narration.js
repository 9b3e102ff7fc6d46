// Events as sentences, for the log and for screen readers.

import { nameTag } from "../names.js";
import { h } from "../ui/dom.js";
import * as words from "../words.js";

const isYou = (game, seat) => seat === game.you?.seat;

export const who = (game, seat) => (isYou(game, seat) ? "You" : words.nameOf(game.seats[seat]));

export function whoTag(game, seat) {
  return isYou(game, seat) ? h("span.name", "You") : nameTag(game.seats[seat]);
}

export function agreeing(game, seat, verb, thirdPerson = `${verb}s`) {
  return isYou(game, seat) ? verb : thirdPerson;
}

/** "You bid", or "Marlow bids". */
export function does(game, seat, ...verb) {
  return `${who(game, seat)} ${agreeing(game, seat, ...verb)}`;
}

/** A sentence about an event that the scene has just taken in, or `null` for none. */
export function narrate(event, game, scene) {
  const seat = (...verb) => does(game, event.seat, ...verb);
  const yourDice =
    isYou(game, event.seat) && event.dice ? ` You have ${event.dice.join(", ")}.` : "";
  switch (event.type) {
    case "opening_roll":
      return `${does(game, event.opener, "win")} the opening roll.`;
    case "round_started":
      return roundStarted(event, game);
    case "bid":
    case "claim":
      return `${seat(event.type)} ${words.wager(event)}.`;
    case "show":
      return `${seat("show")} ${words.bid(event)}, rerolling the rest.${yourDice}`;
    case "look":
      return `${seat("look")} under the cup.${yourDice}`;
    case "reroll":
      return `${seat("reroll")} ${words.dice(event.count)}.${yourDice}`;
    case "call":
      return `${seat("call")} ${event.call}!`;
    case "reveal": {
      const { why, outcome } = verdict(game, scene);
      return `${why} ${outcome}.`;
    }
    case "timeout":
      return scene.timeouts.sentence(game, event.seat);
    case "seat_out":
      return event.resigned && !scene.timeouts.caused(event)
        ? `${seat("resign")}.`
        : `${seat("are", "is")} out.`;
    case "game_finished":
      return game.winner === null ? "The game is over." : ending(game);
    case "rematch":
      return "A rematch is open.";
    default:
      return null;
  }
}

function roundStarted({ round, opener, one_die, dice }, game) {
  const special = one_die ? ", a one-die round" : "";
  const rolled = dice.length ? ` You have ${dice.join(", ")}.` : "";
  return `Round ${round}${special}. ${does(game, opener, "open")}.${rolled}`;
}

export function ending(game) {
  if (game.winner !== null) return `${does(game, game.winner, "win")}!`;
  return game.you && !game.seats[game.you.seat].lives ? "You are out." : "The game is over.";
}

/** Who lost the round on the table, and why. */
export function verdict(game, { standing, call, reveal }) {
  const caller = isYou(game, call.seat) ? "you" : who(game, call.seat);
  const made = `${standing.type === "bid" ? "bid" : "claimed"} ${words.wager(standing)}`;
  const story = `${who(game, standing.seat)} ${made}, and ${caller} called ${call.call}.`;
  return { why: `${story} ${finding(standing, reveal)}`, outcome: outcome(game, call, reveal) };
}

function finding(standing, { matches, holds, hands }) {
  if (matches === null) {
    return `The dice, ${hands[0].dice.join(" ")}, ${holds ? "are at least that good" : "fall short"}.`;
  }
  if (matches === 0) return "There were none.";
  const qualifier = matches === standing.count ? "exactly " : holds ? "" : "only ";
  return `There ${matches === 1 ? "was" : "were"} ${qualifier}${words.number(matches)}.`;
}

function outcome(game, call, { loser, gainer }) {
  const life = words.life(game.rules);
  if (loser !== null) return `${does(game, loser, "lose")} a ${life}`;
  if (gainer !== null) return `${does(game, gainer, "win")} back a ${life}`;
  return `${does(game, call.seat, "are", "is")} right, and nobody loses a ${life}`;
}
