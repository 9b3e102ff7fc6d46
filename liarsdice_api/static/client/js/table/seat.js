// One seat on the felt: its cup and dice, its name plate, and the last thing it said.

import { t } from "../language.js";
import { personButton } from "../manners.js";
import { nameTag } from "../names.js";
import { h, sprite, unseen } from "../ui/dom.js";
import { cup, diceRow, lives, wager } from "../ui/pieces.js";
import * as words from "../words.js";

export function seatView(number, place, { api, game }, scene, onTurn) {
  const [seat, occupant] = [scene.seats[number], game.seats[number]];
  const { reveal, latest } = scene;
  const isViewer = number === scene.viewer;
  const revealed = reveal?.hands.find((hand) => hand.seat === number);
  const peeking = isViewer && !reveal && scene.dice.length > 0;
  const classes = {
    viewer: isViewer,
    "on-turn": number === onTurn,
    lifted: revealed,
    peeking,
    out: !seat.lives && !revealed,
    loser: reveal?.loser === number,
    rolling:
      latest?.type === "round_started" ||
      (["show", "look", "reroll"].includes(latest?.type) && latest.seat === number),
  };
  const name = nameTag(occupant);
  if (scene.finished && game.winner === number) name.prepend(sprite("crown", "icon crown"));
  return h(
    "li.seat",
    { classes, "data-place": place, "data-seat": number },
    h(
      "div.plate",
      occupant.player_id && !isViewer ? personButton(api, occupant, game, name) : name,
      h(
        "span.standing",
        lives(game.rules, seat.lives),
        (isViewer || occupant.bot) &&
          h("small", isViewer ? t("game.you") : words.level(occupant.bot)),
        seat.lives > 0 && scene.timeouts.badge(number),
      ),
      number === onTurn && unseen(t("table.on_turn")),
    ),
    h(
      "div.stage",
      hasCup(number, scene, onTurn) ? cup(number) : h("span.coaster"),
      revealed && diceRow(revealed.dice, "table.dice_revealed", matching(revealed, scene)),
      peeking && diceRow(scene.dice, "table.dice_yours"),
      !revealed &&
        seat.shown.length > 0 &&
        h("span.shown", diceRow(seat.shown, "table.dice_shown")),
      !revealed && scene.timeouts.caused(seat.said) && h("span.stamp", t("table.timed_out")),
    ),
    h("div.speech", seat.said && bubble(seat.said, scene)),
  );
}

function hasCup(number, { rules, reveal, call }, onTurn) {
  if (rules.game !== "one_set") return true;
  return number === (reveal?.hands[0].seat ?? call?.seat ?? onTurn);
}

function bubble(said, { latest, standing, timeouts }) {
  const classes = {
    fresh: said.seq === latest.seq,
    shout: said.type === "call",
    outbid: ["bid", "claim"].includes(said.type) && said !== standing,
  };
  const isTimedOut = said.type === "seat_out" && timeouts.caused(said);
  return h("span.bubble", { classes }, isTimedOut ? t("table.out") : speech(said));
}

function speech(said) {
  switch (said.type) {
    case "opening_roll":
      return diceRow(said.dice, "table.dice_rolled");
    case "call":
      return t(`game.call.${said.call}`);
    case "show":
      return t("table.shows", { count: said.count });
    case "look":
      return t("table.looks");
    case "reroll":
      return t("table.rerolls", { count: said.count });
    case "seat_out":
      return t("table.resigns");
    default:
      return wager(said);
  }
}

/** Which of a revealed hand's dice back the bid or claim. */
function matching({ dice, matches }, { standing, reveal }) {
  if (standing.type === "bid") {
    // The server has counted. If the face alone falls short of its count, 1s made up the rest.
    const onesCount = matches > dice.filter((face) => face === standing.face).length;
    return dice.map((face) => face === standing.face || (onesCount && face === 1));
  }
  const wanted = [...words.HANDS[standing.hand].dice(...standing.faces)];
  const found = dice.map((face) => {
    const at = wanted.indexOf(face);
    if (at >= 0) wanted.splice(at, 1);
    return at >= 0;
  });
  const heldByAnotherHand = reveal.holds && (wanted.length > 0 || !found.includes(true));
  return heldByAnotherHand ? dice.map(() => true) : found;
}
