import { rich, t } from "../language.js";
import { findMatch } from "../matches.js";
import { createGame } from "../navigation.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { loadPresets } from "../presets.js";
import { button } from "../ui/controls.js";
import { card, h, sprite } from "../ui/dom.js";
import { cup, die } from "../ui/pieces.js";
import { loadTables, openGames } from "./open-games.js";
import { recoveryOffer, wantsRecoveryCode } from "./recovery.js";
import { setup } from "./setup.js";

// Kept between visits to this screen, but not stored: a fresh page always offers the classic game.
const chosen = { preset: "classic", friends: 0, computers: 2, level: "normal" };

export async function home(api) {
  const [presets, today, tables, stats] = await Promise.all([
    loadPresets(api),
    api.get("/daily/today"),
    loadTables(api),
    wantsRecoveryCode() && api.get("/players/me/stats"),
  ]);
  const options = setup(presets, chosen);
  const play = async () => {
    await ensurePlayer(api);
    await createGame(api, options.body());
  };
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
    card(t("home.your_table"), options.fields),
    openGames(api, tables),
    h(
      "nav.doors",
      { "aria-label": t("home.more_ways") },
      door("#/daily", "calendar", t("home.todays_game"), dailyTeaser(today)),
      door("#/friends", "friends", t("friends.title"), t("home.about_friends")),
      door("#/ratings", "crown", t("ratings.title"), t("home.about_ratings")),
    ),
    stats.games > 0 && recoveryOffer(api),
    !hasPlayer() && h("p.muted.colophon", h("a", { href: "#/settings" }, t("home.sign_in"))),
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

function dailyTeaser({ you, players }) {
  if (you?.rank) return t("home.daily_rank", { points: you.points, rank: you.rank, players });
  if (you?.game_id && you.points === null) return t("home.daily_waiting");
  if (you?.streak) return t("home.daily_streak", { count: you.streak });
  return t("home.about_daily");
}
