// A day's game: the way in, your result, and how everybody did.

import { ignoring } from "../api.js";
import { whenChanged } from "../fresh.js";
import { numeral, paragraph, rich, t } from "../language.js";
import { loadLeagues, yourLeagues } from "../leagues/list.js";
import { onReturn } from "../reconnecting.js";
import { enter, focusOn, refresh, setAddress } from "../navigation.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { passing, tablesOf } from "../tables.js";
import { teach } from "../teaching/how-to-play.js";
import { secondsUntil } from "../time.js";
import { button, sheetLink } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";
import { countdown, figures, tally } from "../ui/figures.js";
import { setTitle, toast } from "../ui/notices.js";
import { cup } from "../ui/pieces.js";
import * as words from "../words.js";
import { AROUND_YOU, pagedBoard } from "./board.js";
import { gameList } from "./game-list.js";
import { recoveryOffer } from "./recovery.js";
import { everybodysScores, yourRecord } from "./scores.js";
import { sharing } from "./sharing.js";
import { signInOffer } from "./sign-in.js";

export async function daily(api, date = "today") {
  const element = h("div.page.daily");
  let [page, draws] = [null, 0];
  /** Midnight and other devices change the page unasked. A redraw in place closes no dialog. */
  async function draw(next = date) {
    date = next;
    const turn = ++draws;
    const drawn = await dayPage(api, date, draw);
    if (turn !== draws) return;
    page = drawn;
    const hadFocus = element.contains(document.activeElement);
    fill(element, page.parts);
    teach(page.day);
    if (hadFocus) focusOn(element);
  }
  await draw();
  setTitle(t("daily.title"));
  onReturn(() => page.reread(), api.signal);
  tablesOf(api).addEventListener("change", () => page.reread());
  tablesOf(api).addEventListener("check", () => page.keepTime().catch(passing));
  return element;
}

async function dayPage(api, date, draw) {
  const day = await api.get(`/daily/${date}`);
  // From here on the day goes by its date, in case midnight passes.
  const path = `/daily/${day.date}/leaderboard`;
  const [board, record, leagues] = await Promise.all([
    api.get(path + AROUND_YOU),
    hasPlayer() && api.get("/players/me/daily"),
    loadLeagues(api),
    tablesOf(api).ready,
  ]);
  const isToday = date === "today" || secondsUntil(day.ends_at) > 0;
  const dayBefore = { href: `#/daily/${day.previous_date}` };
  const [score, places, share] = [figures([]), h("div.stack"), sharing(reread)];
  const [everybody, ownLeagues, attempts] = [h("div.stack"), h("div.stack"), h("div.tables")];
  const disqualified = h("p", t("daily.disqualified"));
  let isFinal = false;

  /** Ranks move as others play. */
  const drawRanks = whenChanged(([now, board]) => {
    isFinal = board.final;
    if (now.you?.share) {
      fill(score, [...result(now).children]);
      share.update(now.you);
    }
    disqualified.hidden = !now.you?.share || now.you.rank !== null;
    fill(places, leaderboard(api, path, board));
    fill(everybody, board.players > 0 && everybodysScores(board.distribution, board.you?.points));
    everybody.hidden = !board.players;
  }, ranks);
  const drawLeagues = whenChanged((now) => fill(ownLeagues, yourLeagues(api, now)));
  const drawAttempts = whenChanged(
    () => fill(attempts, otherAttempts(api, day)),
    () => tablesOf(api).open,
  );

  /** Resolves to whether this page still stands. */
  async function reread() {
    drawAttempts();
    const [now, board] = await Promise.all([
      api.get(`/daily/${date}`),
      api.get(path + AROUND_YOU),
      loadLeagues(api).then(drawLeagues),
    ]);
    const stands = stage(now) === stage(day);
    if (stands) drawRanks([now, board]);
    else await draw();
    return stands;
  }
  function nextDay() {
    setAddress("/daily");
    return draw("today");
  }
  async function keepTime() {
    if (isToday && !secondsUntil(day.ends_at)) await nextDay();
    else if (!isFinal && !secondsUntil(day.closes_at)) await reread();
  }
  drawRanks([day, board]);
  drawLeagues(leagues);
  drawAttempts();
  const parts = [
    h(
      "div.felt.banner",
      h("p.eyebrow", words.day(day.date)),
      h("h1", isToday ? t("home.todays_game") : t("daily.past_game")),
      day.you?.share ? score : challenge(day, isToday),
      disqualified,
      entrance(api, day, isToday, draw),
      isToday && h("p", rich("daily.next_deal", { time: countdown(day.ends_at, nextDay) })),
    ),
    signInOffer(api),
    attempts,
    h("div.stack", day.you?.share && share.element, places),
    h(
      "div.stack",
      ownLeagues,
      everybody,
      record.played > 0 && yourRecord(record, day.you?.points),
      day.you?.share && recoveryOffer(api),
    ),
    h(
      "div.actions.days",
      day.previous_date && h("a.button.small", dayBefore, t("daily.day_before")),
      sheetLink(day.sheet_url, "a.button.small"),
      !isToday && (day.you?.game_id || day.you?.share) && h("a.button.small", { href: "#/daily" }, t("daily.today")),
    ),
  ];
  return { day, parts, reread, keepTime };
}

const stage = ({ date, closed, you }) => [date, closed, you?.game_id, you?.points, you?.streak].join();
const ranks = ([{ players, you }, board]) => [players, you?.share, board];

/** After midnight, yesterday's attempt can still be finished. */
function otherAttempts(api, day) {
  const open = tablesOf(api).open.filter(({ daily }) => daily?.ranked && daily.date !== day.date);
  return open.length > 0 && card(t("daily.still_open"), gameList(open));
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
  const rank = you.rank && [t("ratings.rank_of", { players }), t("ratings.rank", { rank: you.rank })];
  return figures([tally("tally.points", you.points), rank, tally("tally.streak", you.streak)].filter(Boolean));
}

function entrance(api, { date, closed, ends_at, closes_at, you }, isToday, onClose) {
  const attempt = async () => {
    await ensurePlayer(api);
    const update = await api.postOnward(`/daily/${date}/attempts`).catch(ignoring("not_finished"));
    if (!update) {
      toast(t("daily.just_ended"));
      return refresh();
    }
    if (isToday && !you?.game_id && !update.game.daily.ranked) {
      toast(secondsUntil(ends_at) ? t("daily.practice_instead") : t("daily.is_over"));
    }
    enter(update);
  };
  const time = countdown(closes_at, onClose);
  const href = `#/games/${you?.game_id}`;
  if (you?.game_id && you.points === null) {
    return [
      h("a.button.primary", { href }, t("daily.carry_on")),
      !isToday && !closed && h("p", rich("daily.finish_within", { time })),
    ];
  }
  if (you?.share) {
    // A result outlasts its game, on a server that removes old ones.
    const game = you.game_id && h("a.button.plain", { href }, t("daily.your_game"));
    return h("div.actions", game, button(t("daily.practise"), attempt));
  }
  if (isToday) return button(t("daily.deal_me_in"), attempt, { look: "primary" });
  const today = h("a.button.primary", { href: "#/daily" }, t("daily.play_today"));
  if (!closed) return [h("p", rich("daily.practice_opens", { time })), today];
  return [h("p", t("daily.is_over")), today, button(t("daily.practise"), attempt)];
}

function leaderboard(api, path, board) {
  const title = board.final ? t("daily.final_board") : t("daily.board_so_far");
  if (!board.results.length) return card(title, h("p.muted", t("daily.no_results")));
  const points = [t("board.points"), ({ points }) => numeral(points)];
  return card(title, pagedBoard(api, path, AROUND_YOU, board, [points]));
}
