import { findMatch } from "../matches.js";
import { createGame } from "../navigation.js";
import { ensurePlayer, hasPlayer } from "../player.js";
import { loadPresets } from "../presets.js";
import { button } from "../ui/controls.js";
import { card, h, sprite } from "../ui/dom.js";
import { cup, die } from "../ui/pieces.js";
import * as words from "../words.js";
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
      h("h1", "Liar's Dice"),
      h("p", "Roll in secret. Bid on everybody's dice. Call the bluff."),
      button("Play", play, { look: "primary" }),
      button([sprite("globe"), "Play online"], () => findMatch(api), { look: "online" }),
    ),
    card("Your table", options.fields),
    openGames(api, tables),
    h(
      "nav.doors",
      { "aria-label": "More ways to play" },
      door("#/daily", "calendar", "Today's game", dailyTeaser(today)),
      door("#/friends", "friends", "With friends", "Send a link, and bluff them live."),
      door("#/ratings", "crown", "Ratings", "Play online, and climb the board."),
    ),
    stats.games > 0 && recoveryOffer(api),
    !hasPlayer() &&
      h("p.muted.colophon", h("a", { href: "#/settings" }, "Played before? Sign in with a code")),
    h(
      "p.muted.colophon",
      "Built on an open API. ",
      h("a", { href: "/api/docs" }, "Make your own client"),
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
  if (you?.rank) return `You scored ${you.points}, and rank #${you.rank} of ${players}.`;
  if (you?.game_id && you.points === null) return "Your attempt is waiting for you.";
  if (you?.streak) return `Keep your streak of ${words.counted(you.streak, "day")} alive.`;
  return "One deal for everybody. How far can you go?";
}
