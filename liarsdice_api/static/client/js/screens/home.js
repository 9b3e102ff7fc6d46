import { rich, t } from "../language.js";
import { leagueList, loadLeagues } from "../leagues/list.js";
import { findMatch } from "../matches.js";
import { hasFinishedAGame, hasPlayer } from "../player.js";
import { knownPresets } from "../presets.js";
import { onReturn } from "../reconnecting.js";
import { tablesOf } from "../tables.js";
import { secondsUntil } from "../time.js";
import { button } from "../ui/controls.js";
import { card, fill, h, sprite } from "../ui/dom.js";
import { cup, die } from "../ui/pieces.js";
import { openGames } from "./open-games.js";
import { recoveryOffer } from "./recovery.js";
import { setup } from "./setup.js";
import { signInOffer } from "./sign-in.js";

// Kept between visits to this screen, but not stored: a fresh page always offers the classic game.
const chosen = { preset: "classic", friends: 0, computers: 2, level: "normal" };

/** It opens in four requests: the inbox, the open games, today's game and the leagues. */
export async function home(api) {
  const [presets, today, leagues] = await Promise.all([
    knownPresets(api),
    tablesOf(api).today(),
    loadLeagues(api),
    tablesOf(api).ready,
  ]);
  const { teaser, ranks } = dailyNews(api, today, leagues);
  const hasRecord = hasFinishedAGame() || today.you?.streak > 0 || leagues.length > 0;
  const options = setup(api, presets, chosen);
  const play = () => options.start();
  const dice = [5, 1, 5, 3].map((face, index) => die(face, { index }));
  return h(
    "div.home",
    h(
      "div.felt.hero",
      h("div.still-life", cup(1), cup(2), cup(0), dice),
      h("h1", t("page.name")),
      h("p", t("home.motto")),
      button(t("home.play"), play, { look: "primary" }),
      button([sprite("globe"), t("home.play_online")], () => findMatch(api), { look: "online" }),
    ),
    signInOffer(api),
    openGames(api),
    card(t("home.your_table"), options.fields),
    h(
      "nav.doors",
      { "aria-label": t("home.more_ways") },
      door("#/daily", "calendar", t("home.todays_game"), teaser),
      hasPlayer() && door("#/rivals", "person", t("rivals.title"), t("home.about_rivals")),
      door("#/friends", "friends", t("friends.title"), t("home.about_friends")),
      door("#/ratings", "crown", t("ratings.title"), t("home.about_ratings")),
    ),
    ranks,
    hasRecord && recoveryOffer(api),
    h(
      "p.muted.colophon",
      rich("home.open_api", { link: h("a", { href: "/api/docs" }, t("home.make_a_client")) }),
    ),
  );
}

function door(href, icon, title, text) {
  return h(
    "a.card.door",
    { href },
    sprite(icon),
    h("span", h("b", title), h("small", text)),
    sprite("onward"),
  );
}

/** Midnight, another device and other players' results all change it. */
function dailyNews(api, today, leagues) {
  const [teaser, ranks, tables] = [h("span"), h("div.ranks"), tablesOf(api)];
  const attempts = () => tables.open.flatMap(({ id, daily }) => (daily ? [id] : [])).join();
  let drawn = "";
  function draw() {
    drawn = attempts();
    fill(teaser, dailyTeaser(today));
    fill(ranks, leagues.length > 0 && card(t("leagues.yours"), leagueList(leagues)));
  }
  async function reread() {
    [today, leagues] = await Promise.all([tables.today(), loadLeagues(api)]);
    draw();
  }
  draw();
  onReturn(reread, api.signal);
  tables.addEventListener("change", () => attempts() === drawn || reread());
  tables.addEventListener("check", () => secondsUntil(today.ends_at) || reread());
  return { teaser, ranks };
}

function dailyTeaser({ you, players }) {
  if (you?.rank) return t("home.daily_rank", { points: you.points, rank: you.rank, players });
  // A disqualified result has no rank, but the day has been played.
  if (you?.share) return t("home.daily_unranked", { points: you.points });
  if (you?.game_id && you.points === null) return t("home.daily_waiting");
  if (you?.streak) return t("home.daily_streak", { count: you.streak });
  return t("home.about_daily");
}
