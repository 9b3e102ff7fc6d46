import { gameTitle } from "../presets.js";
import { h, sprite } from "../ui/dom.js";
import * as words from "../words.js";

export function gameList(games) {
  return h("ul.rows", games.map(row));
}

function row(game) {
  const others = game.seats.filter(({ seat }) => seat !== game.you.seat).map(words.nameOf);
  const title = gameTitle(game) + (game.daily ? `, ${words.day(game.daily.date)}` : "");
  const [state, isGood] = stateOf(game);
  return h(
    "li",
    h(
      "a",
      { href: `#/games/${game.id}` },
      h(
        "div",
        h("strong", title),
        others.length > 0 && h("small.name", `with ${words.list(others)}`),
      ),
      h("span.badge", { "data-verdict": isGood && "good" }, state),
      sprite("onward"),
    ),
  );
}

function stateOf({ status, you, turn, winner, seats }) {
  if (status === "waiting") return ["Waiting", false];
  if (status === "playing" && !seats[you.seat].lives) return ["Out, watching", false];
  if (status === "playing")
    return turn.seat === you.seat ? ["Your turn", true] : ["Their turn", false];
  const { points } = seats[you.seat];
  if (points === null) return ["Closed", false];
  return winner === you.seat ? ["Won", true] : [words.counted(points, "point"), false];
}
