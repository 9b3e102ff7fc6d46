// One seat on the felt: its cup and dice, its name plate, and the last thing it said.

import { t } from "../language.js";
import { personButton } from "../moderation.js";
import { nameTag } from "../names.js";
import { h, picture, sprite, unseen } from "../ui/dom.js";
import { cup, diceRow, lives, wager } from "../ui/pieces.js";
import * as words from "../words.js";

export function seatView(number, place, { api, game }, scene, onTurn) {
  const [seat, occupant] = [scene.seats[number], game.seats[number]];
  const { reveal, latest } = scene;
  const isViewer = number === scene.viewer;
  const revealed = scene.lifted(number);
  const peeking = isViewer && !reveal && scene.dice.length > 0;
  const classes = {
    viewer: isViewer,
    "on-turn": number === onTurn,
    lifted: revealed,
    peeking,
    out: !seat.lives && !revealed,
    loser: scene.losses[number] > 0,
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
      revealed && liftedDice(revealed, seat.shown),
      Number.isInteger(revealed?.worth) && worth(revealed),
      peeking && diceRow(scene.dice, "table.dice_yours"),
      !revealed &&
        seat.shown.length > 0 &&
        h("span.shown", diceRow(seat.shown, "table.dice_shown")),
      !revealed && stamp(seat, scene),
    ),
    h("div.speech", seat.said && bubble(seat.said, scene)),
  );
}

function hasCup(number, scene, onTurn) {
  if (scene.rules.game !== "one_set") return true;
  const lifted = [...scene.seats.keys()].find((seat) => scene.lifted(seat));
  return number === (lifted ?? scene.call?.seat ?? onTurn);
}

function liftedDice({ dice, matching }, shown) {
  const row = diceRow(dice, "table.dice_revealed", matching);
  for (const die of [...row.children].slice(0, shown.length)) die.classList.add("was-shown");
  return row;
}

function worth({ worth: count }) {
  const label = t("table.counts_as", { count });
  return picture("span.worth", label, t("table.counts_as_badge", { count }));
}

function stamp({ exit, said }, { timeouts }) {
  const cause = exit || (timeouts.caused(said) && "timed_out");
  return cause && h("span.stamp", t(`table.stamp.${cause}`));
}

function bubble(said, { latest, standing }) {
  const classes = {
    fresh: said.seq === latest.seq,
    shout: said.type === "call",
    outbid: ["bid", "claim"].includes(said.type) && said !== standing,
    bluff: said.truth?.bluff,
  };
  const mark = classes.bluff && picture("span.mask", t("replay.bluff"), sprite("mask"));
  return h("span.bubble", { classes }, speech(said), mark);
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
      return t("table.out");
    default:
      return wager(said);
  }
}
