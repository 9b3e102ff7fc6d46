// The hint before a move, and the review after a game.

import { ignoring } from "../api.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { barChart, figures } from "../ui/figures.js";
import { toast } from "../ui/notices.js";
import { die } from "../ui/pieces.js";
import * as words from "../words.js";
import { Scene } from "./scene.js";

export async function showHint(feed, play) {
  const { round, version } = feed.game;
  const standing = round.bids.at(-1) ?? round.claims.at(-1);
  const hint = await feed.api
    .get(`${feed.path}/hint`)
    .catch(ignoring("game_over", "not_your_turn"));
  // A hint names no version. It is for this one only if the game is still there afterwards.
  await feed.catchUp();
  if (feed.game.version !== version) return toast("The game had moved on. This is how it stands.");
  const { expected, chance, advice } = hint;
  const column = ({ face, mean }) => ({
    value: mean,
    top: mean.toFixed(1),
    foot: die(face),
    said: `${face}s: ${mean.toFixed(1)}`,
    marked: face === advice.face,
  });
  const follow = () => {
    element.close();
    return play(advice);
  };
  const element = dialog(
    "Hint",
    chance !== null &&
      h("p.chance", h("b", percent(chance)), ` chance of at least ${words.wager(standing)}`),
    expected.length > 0 && [
      h("h3", "Matches to expect on the table"),
      barChart(expected.map(column)),
    ],
    h("p", "The strongest computer would ", h("strong", spelledOut(advice, feed.game)), "."),
    h("p.muted", "The odds take every die that you cannot see as freshly rolled."),
    button("Make that move", follow, { look: "primary" }),
  );
  feed.addEventListener("change", () => element.close(), { once: true });
}

/** Only a certainty is shown as 0% or 100%. */
function percent(chance) {
  const nearly = Math.min(Math.max(Math.round(100 * chance), 1), 99);
  const isCertain = Math.min(chance, 1 - chance) < 1e-9;
  return `${isCertain ? Math.round(100 * chance) : nearly}%`;
}

function spelledOut(move, { you }) {
  if (move.move !== "reroll") return words.move(move);
  return `reroll the ${words.list(move.positions.map((at) => String(you.dice[at])))}`;
}

export async function showReview(feed) {
  const { moves } = await feed.api.get(`${feed.path}/review`);
  const count = (verdict) => moves.filter((move) => move.verdict === verdict).length;
  const scene = new Scene(feed.game);
  const rows = moves.map((move) => {
    while (scene.seq < move.seq - 1) scene.apply(feed.events[scene.seq]);
    return reviewRow(move, scene);
  });
  dialog(
    "Your moves",
    figures([
      ["Good", count("good")],
      ["Doubtful", count("doubtful")],
      ["Mistakes", count("mistake")],
    ]),
    h("p.muted", rows.length ? "Each is judged on what you could know then." : "You made no move."),
    h("ol.rows.review", { tabindex: 0, "aria-label": "Moves" }, rows),
  );
}

function reviewRow({ played, best, verdict }, { round, standing, dice }) {
  const facing = standing ? `facing ${words.wager(standing)}` : "opening";
  const holding = dice.length ? `, with ${dice.join(" ")}` : "";
  return h(
    "li",
    h(
      "div",
      h("strong", words.capital(words.move(played))),
      h("small", `Round ${round}, ${facing}${holding}`),
      verdict !== "good" && h("small.better", `Better: ${words.move(best)}`),
    ),
    h("span.badge", { "data-verdict": verdict }, words.capital(verdict)),
  );
}
