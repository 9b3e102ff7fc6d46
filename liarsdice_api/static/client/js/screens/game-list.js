import { list, t } from "../language.js";
import { gameTitle } from "../presets.js";
import { decliners, unanswered } from "../rivals/invitations.js";
import { deadlineOf } from "../tables.js";
import { h, sprite } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";
import * as words from "../words.js";

export function gameList(games) {
  const rows = games.map((game) => row(game, games));
  return h("ul.rows", rows);
}

/** A game's title, rivals and start. Among `games` that these leave alike, it has a number too. */
function summary(game, games) {
  const title = titleOf(game);
  const twins = games.filter((other) => likeness(other) === likeness(game));
  const number = 1 + twins.sort((a, b) => (a.created_at < b.created_at ? -1 : 1)).indexOf(game);
  return h(
    "div",
    h("strong", number > 1 ? t("games.numbered", { title, number }) : title),
    company(game).map((line) => h("small.name", line)),
    h("small", [words.moment(game.created_at), ...progress(game)].join(" · ")),
  );
}

function likeness(game) {
  const minute = Math.floor(Date.parse(game.created_at) / 60_000);
  return JSON.stringify([titleOf(game), company(game), minute]);
}

function company(game) {
  const line = (key, people) => people.length > 0 && t(key, { names: list(people.map(words.nameOf)) });
  const seated = game.seats.filter(({ seat }) => seat !== game.you.seat);
  const isWaiting = game.status === "waiting";
  return [
    line("games.with", seated),
    isWaiting && line("games.asked", unanswered(game)),
    isWaiting && line("lobby.declined", decliners(game)),
  ].filter(Boolean);
}

function titleOf(game) {
  const title = gameTitle(game);
  return game.daily ? t("games.of_day", { title, day: words.day(game.daily.date) }) : title;
}

function progress({ status, round, rules, seats, you }) {
  if (status !== "playing") return [];
  return [t("table.round", { round: round.number }), words.lives(rules, seats[you.seat].lives)];
}

function row(game, games) {
  const [state, isGood] = stateOf(game);
  const deadline = deadlineOf(game);
  return h(
    "li",
    h(
      "a",
      { href: `#/games/${game.id}` },
      summary(game, games),
      h("span.badge", { "data-verdict": isGood && "good" }, state, deadline && countdown(deadline)),
      sprite("onward"),
    ),
  );
}

function stateOf({ status, you, turn, winner, seats }) {
  if (status === "waiting") return [t("games.waiting"), false];
  if (status === "playing" && !seats[you.seat].lives) return [t("games.out"), false];
  if (status === "playing")
    return turn.seat === you.seat ? [t("game.your_turn"), true] : [t("games.their_turn"), false];
  const { points } = seats[you.seat];
  if (points === null) return [t("games.closed"), false];
  return winner === you.seat
    ? [t("games.won"), true]
    : [t("game.points", { count: points }), false];
}
