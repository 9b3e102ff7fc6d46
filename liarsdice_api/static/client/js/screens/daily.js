// A day's game: the way in, your result, and how everybody did.

import { enter, go } from "../navigation.js";
import { ensurePlayer } from "../player.js";
import { secondsUntil } from "../time.js";
import { button } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { barChart, countdown, figures } from "../ui/figures.js";
import { copy, setTitle } from "../ui/notices.js";
import { cup } from "../ui/pieces.js";
import * as words from "../words.js";
import { boardTable } from "./board.js";
import { recoveryOffer } from "./recovery.js";

const BOARD_ROWS = 9;
const DAY_MILLISECONDS = 24 * 3600 * 1000;

export async function daily(api, date = "today") {
  const day = await api.get(`/daily/${date}`);
  // From here on the day goes by its date, in case midnight passes.
  const board = await api.get(`/daily/${day.date}/leaderboard?around=me&limit=${BOARD_ROWS}`);
  const isToday = date === "today" || secondsUntil(day.ends_at) > 0;
  const before = new Date(Date.parse(day.date) - DAY_MILLISECONDS).toISOString().slice(0, 10);
  setTitle("Daily game");
  return h(
    "div.page.daily",
    h(
      "div.felt.banner",
      h("p.eyebrow", words.day(day.date)),
      h("h1", isToday ? "Today's game" : "The daily game"),
      day.you?.share ? result(day) : challenge(day),
      entrance(api, day, isToday),
      isToday &&
        h(
          "p",
          "Next deal in ",
          countdown(day.ends_at, () => go("/daily")),
        ),
    ),
    day.you?.share && sharing(day.you.share),
    day.you?.share && recoveryOffer(api),
    board.players > 0 && distribution(board),
    leaderboard(api, board),
    h(
      "div.actions.days",
      h("a.button.small", { href: `#/daily/${before}` }, "The day before"),
      h("a.button.small", { href: day.sheet_url, target: "_blank" }, "Rule sheet"),
      !isToday && h("a.button.small", { href: "#/daily" }, "Today"),
    ),
  );
}

function challenge({ bots, you }) {
  const opponent = (bot, index) => h("li", cup(index + 1), h("span.name", words.level(bot)));
  return [
    h("ul.lineup", { "aria-label": "Your opponents" }, bots.map(opponent)),
    h("p", "Everybody gets the same dice. Only your first attempt is ranked."),
    you?.streak > 0 && h("p", `Your streak: ${words.counted(you.streak, "day")}`),
  ];
}

function result({ you, players }) {
  return figures([
    ["Points", you.points],
    [
      `Rank of ${players.toLocaleString("en")}`,
      you.rank ? `#${you.rank.toLocaleString("en")}` : "None",
    ],
    ["Day streak", you.streak],
  ]);
}

function entrance(api, { date, you }, isToday) {
  const attempt = async () => {
    await ensurePlayer(api);
    enter(await api.post(`/daily/${date}/attempts`));
  };
  if (!you?.game_id)
    return button(isToday ? "Deal me in" : "Practise", attempt, { look: "primary" });
  const href = `#/games/${you.game_id}`;
  if (you.points === null) return h("a.button.primary", { href }, "Carry on");
  return h("div.actions", h("a.button.plain", { href }, "Your game"), button("Practise", attempt));
}

function sharing(text) {
  const preview = h("pre.share", text);
  const share = () => (navigator.share ? navigator.share({ text }) : copy(preview));
  return card(
    "Tell your friends",
    preview,
    h("p.muted", "A square for each round: green you won, red you lost."),
    button("Share", share, { look: "primary" }),
  );
}

function distribution({ distribution: scores, you }) {
  const column = ({ points, players }) => {
    const marked = points === you?.points;
    const said = `${words.counted(points, "point")}: ${words.counted(players, "player")}`;
    const top = players.toLocaleString("en");
    return {
      value: players,
      top,
      foot: points,
      marked,
      said: marked ? `${said}, you included` : said,
    };
  };
  return card(
    "How everybody did",
    barChart(scores.toSorted((a, b) => a.points - b.points).map(column)),
    h("p.muted", "Players by points.", you && " Yours is the gold bar."),
  );
}

function leaderboard(api, { results, final }) {
  const title = final ? "Final board" : "The board so far";
  if (!results.length) return card(title, h("p.muted", "No result is on the board."));
  const table = boardTable(api, results, "Points", ({ points }) => points);
  return card(title, table);
}
