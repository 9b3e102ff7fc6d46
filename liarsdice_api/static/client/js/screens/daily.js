// A day's game: the way in, your result, and how everybody did.

import { ignoring } from "../api.js";
import { numeral, paragraph, rich, t } from "../language.js";
import { loadLeagues, yourLeagues } from "../leagues/list.js";
import { onReturn } from "../line.js";
import { enter, go, refresh } from "../navigation.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { teach } from "../teaching/how-to-play.js";
import { secondsUntil } from "../time.js";
import { button, sheetLink } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { countdown, figures, tally } from "../ui/figures.js";
import { setTitle, toast } from "../ui/notices.js";
import { cup } from "../ui/pieces.js";
import * as words from "../words.js";
import { AROUND_YOU, pagedBoard } from "./board.js";
import { recoveryOffer } from "./recovery.js";
import { everybodysScores, yourRecord } from "./scores.js";
import { sharing } from "./sharing.js";

export async function daily(api, date = "today") {
  const day = await api.get(`/daily/${date}`);
  // From here on the day goes by its date, in case midnight passes.
  const path = `/daily/${day.date}/leaderboard`;
  const [board, record, leagues] = await Promise.all([
    api.get(path + AROUND_YOU),
    hasPlayer() && api.get("/players/me/daily"),
    loadLeagues(api),
  ]);
  const isToday = date === "today" || secondsUntil(day.ends_at) > 0;
  const dayBefore = { href: `#/daily/${day.previous_date}` };
  onReturn(() => refreshIfChanged(api, date, day), api.signal);
  setTitle(t("daily.title"));
  teach(day);
  return h(
    "div.page.daily",
    h(
      "div.felt.banner",
      h("p.eyebrow", words.day(day.date)),
      h("h1", isToday ? t("home.todays_game") : t("daily.past_game")),
      day.you?.share ? result(day) : challenge(day, isToday),
      entrance(api, day, isToday),
      isToday &&
        h("p", rich("daily.next_deal", { time: countdown(day.ends_at, () => go("/daily")) })),
    ),
    h("div.stack", day.you?.share && sharing(day.you), leaderboard(api, path, board)),
    h(
      "div.stack",
      yourLeagues(api, leagues),
      board.players > 0 && everybodysScores(board.distribution, board.you?.points),
      record.played > 0 && yourRecord(record, day.you?.points),
      day.you?.share && recoveryOffer(api),
    ),
    h(
      "div.actions.days",
      day.previous_date && h("a.button.small", dayBefore, t("daily.day_before")),
      sheetLink(day.sheet_url, "a.button.small"),
      !isToday && h("a.button.small", { href: "#/daily" }, t("daily.today")),
    ),
  );
}

async function refreshIfChanged(api, date, shown) {
  const state = (day) => [day.date, day.closed, day.you?.game_id, day.you?.points].join();
  if (state(await api.get(`/daily/${date}`)) !== state(shown)) refresh();
}

function challenge({ bots, deal, you }, isToday) {
  const opponent = (bot, index) => h("li", cup(index + 1), h("span.name", words.level(bot)));
  return [
    h("ul.lineup", { "aria-label": t("daily.opponents") }, bots.map(opponent)),
    h("p", paragraph(t(`daily.deal.${deal}`), isToday && t("daily.first_is_ranked"))),
    isToday && you?.streak > 0 && h("p", t("daily.your_streak", { count: you.streak })),
  ];
}

function result({ you, players }) {
  return figures([
    tally("tally.points", you.points),
    [
      t("ratings.rank_of", { players }),
      you.rank ? t("ratings.rank", { rank: you.rank }) : t("daily.no_rank"),
    ],
    tally("tally.streak", you.streak),
  ]);
}

function entrance(api, { date, closed, closes_at, you }, isToday) {
  const attempt = async () => {
    await ensurePlayer(api);
    const update = await api.post(`/daily/${date}/attempts`).catch(ignoring("not_finished"));
    if (!update) {
      toast(t("daily.just_ended"));
      return refresh();
    }
    if (isToday && !you?.game_id && !update.game.daily.ranked) toast(t("daily.practice_instead"));
    enter(update);
  };
  const time = countdown(closes_at, refresh);
  const href = `#/games/${you?.game_id}`;
  if (you?.game_id && you.points === null) {
    return [
      h("a.button.primary", { href }, t("daily.carry_on")),
      !isToday && !closed && h("p", rich("daily.finish_within", { time })),
    ];
  }
  if (you?.game_id) {
    const practise = button(t("daily.practise"), attempt);
    return h("div.actions", h("a.button.plain", { href }, t("daily.your_game")), practise);
  }
  if (isToday) return button(t("daily.deal_me_in"), attempt, { look: "primary" });
  if (!closed) return h("p", rich("daily.practice_opens", { time }));
  return [h("p", t("daily.is_over")), button(t("daily.practise"), attempt, { look: "primary" })];
}

function leaderboard(api, path, board) {
  const title = board.final ? t("daily.final_board") : t("daily.board_so_far");
  if (!board.results.length) return card(title, h("p.muted", t("daily.no_results")));
  const points = [t("board.points"), ({ points }) => numeral(points)];
  return card(title, pagedBoard(api, path, board, [points]));
}
