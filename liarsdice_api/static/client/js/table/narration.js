// Events as sentences, for the log and for screen readers.

import { list, numerals, paragraph, t } from "../language.js";
import { nameTag } from "../names.js";
import { h } from "../ui/dom.js";
import * as words from "../words.js";
import { isBonusHand } from "./backing.js";

const isYou = (game, seat) => seat === game.you?.seat;

export function whoTag(game, seat) {
  return isYou(game, seat) ? h("span.name", t("game.you")) : nameTag(game.seats[seat]);
}

/** A sentence about a seat comes in two forms: one for the reader, and one for anybody else. */
export const person = (game, seat) => (isYou(game, seat) ? "you" : "them");

/** "You bid four 5s.", or "Marlow bids four 5s." */
export function about(game, seat, key, values) {
  return t(`${key}.${person(game, seat)}`, { name: words.nameOf(game.seats[seat]), ...values });
}

const youHave = (dice) => dice?.length > 0 && t("narration.you_have", { dice: numerals(dice) });

/** A sentence about an event that the scene has just taken in, or `null` for none. */
export function narrate(event, game, scene) {
  const seat = (key, values) => about(game, event.seat, key, values);
  const yourDice = isYou(game, event.seat) && youHave(event.dice);
  switch (event.type) {
    case "opening_roll":
      return about(game, event.opener, "narration.opening_roll");
    case "round_started":
      return roundStarted(event, game);
    case "bid": {
      const key = scene.outbid?.pure && !event.pure ? "narration.wild_again" : "narration.bid";
      return seat(key, { wager: words.wager(event) });
    }
    case "claim":
      return seat("narration.claim", { wager: words.wager(event) });
    case "show":
      return paragraph(seat("narration.show", { dice: words.bid(event) }), yourDice);
    case "look":
      return paragraph(seat("narration.look"), yourDice);
    case "reroll":
      return paragraph(seat("narration.reroll", { count: event.count }), yourDice);
    case "call":
      return seat(`narration.call.${event.call}`);
    case "reveal":
      return story(game, scene);
    case "timeout":
      return scene.timeouts.sentence(game, event.seat);
    case "seat_out":
      return whyOut(game, scene, event.seat) || seat("narration.out");
    case "game_finished":
      return game.winner === null ? t("narration.game_over") : ending(game);
    default:
      return null;
  }
}

function roundStarted({ round, opener, one_die, dice }, game) {
  return paragraph(
    t(one_die ? "narration.one_die_round" : "narration.round", { round }),
    about(game, opener, "narration.open"),
    youHave(dice),
  );
}

/** Why a seat went out, if that is known and was no lost call. */
export function whyOut(game, { seats }, seat) {
  const cause = seats[seat]?.exit;
  return cause && about(game, seat, `narration.exit.${cause}`);
}

/** Who went out at the reveal on the table. */
export function whoIsOut(game, { seats, losses }) {
  const out = [...seats.keys()].filter((seat) => losses[seat] > 0 && !seats[seat].lives);
  const others = out.filter((seat) => !isYou(game, seat));
  const names = list(others.map((seat) => words.nameOf(game.seats[seat])));
  return paragraph(
    others.length < out.length && t("narration.out.you"),
    others.length === 1 && about(game, others[0], "narration.out"),
    others.length > 1 && t("narration.out_together", { names }),
  );
}

/** Why a move came too late, from the events that got in before it. */
export function missedMove(game, events) {
  const own = events.filter(({ seat }) => isYou(game, seat));
  const cause = own.find(({ type }) => type === "seat_out")?.cause;
  if (cause) return paragraph(t(`narration.exit.${cause}.you`), t("trouble.not_played"));
  if (!own.length || own[0].type === "seat_out") return t("trouble.moved_on");
  return own[0].type === "timeout" ? t("trouble.out_of_time") : t("trouble.moved_elsewhere");
}

export function ending(game) {
  if (game.winner !== null) return about(game, game.winner, "narration.win");
  const isOut = game.you && !game.seats[game.you.seat].lives;
  return t(isOut ? "narration.out.you" : "narration.game_over");
}

/** Who lost the round on the table, and why. */
export function verdict(game, scene) {
  const { standing, call, reveal } = scene;
  const names = (...seats) => seats.map(({ seat }) => words.nameOf(game.seats[seat]));
  const [bidder, caller] = names(standing, call);
  const sides = `${person(game, standing.seat)}_${person(game, call.seat)}`;
  const values = { bidder, caller, wager: words.wager(standing) };
  const called = t(`narration.called.${standing.type}.${call.call}.${sides}`, values);
  return {
    why: paragraph(called, finding(standing, reveal), ...bonuses(scene)),
    outcome: outcome(game, scene),
  };
}

/** The whole verdict, to be read in one go. */
export function story(game, scene) {
  const { why, outcome } = verdict(game, scene);
  return paragraph(why, t("narration.headline_as_sentence", { headline: outcome }));
}

export function finding(standing, { matches: count, holds, hands }) {
  if (count === null) {
    const [{ dice }] = hands;
    const held = standing.truth?.held ?? words.bestHand(dice);
    const values = { dice: dice.join(" "), hand: words.wager(held) };
    return t(holds ? "narration.hand_holds" : "narration.hand_falls_short", values);
  }
  if (count === standing.count) return t("narration.found_exactly", { count });
  return t(holds ? "narration.found_more" : "narration.found_fewer", { count });
}

function bonuses(scene) {
  const cups = scene.reveal.hands.filter((cup) => isBonusHand(cup, scene));
  return [
    cups.some(({ matches }) => matches > 0) && t("narration.bonus.alike"),
    cups.some(({ matches }) => matches === 0) && t("narration.bonus.different"),
  ];
}

function outcome(game, { call, losses, reveal: { loser, gainer } }) {
  const life = words.life(game.rules);
  if (loser !== null) return about(game, loser, `narration.lose.${life}`, { count: losses[loser] });
  if (gainer !== null) return about(game, gainer, `narration.win_back.${life}`);
  const key = losses.some(Boolean) ? `narration.others_lose.${life}` : `narration.right.${life}`;
  return about(game, call.seat, key);
}
