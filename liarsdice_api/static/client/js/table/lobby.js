// A table that is waiting for friends, as its host, a guest or a visitor with the link sees it.

import { ignoring } from "../api.js";
import { dropBookmark, enter, go } from "../navigation.js";
import { ensurePlayer, playerName } from "../player.js";
import { gameTitle } from "../presets.js";
import { button, form, nameField, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { card, fill, h } from "../ui/dom.js";
import { announce, copy, setTitle } from "../ui/notices.js";
import { cup } from "../ui/pieces.js";
import * as words from "../words.js";

/** `update` redraws the seats alone, so that a name being typed is left as it is. */
export function lobby(feed) {
  const { game } = feed;
  const seats = h("ul.lineup", { "aria-label": "Seats" });
  const status = h("p");
  const start = button("Start now", () => feed.send("start"), { look: "primary" });
  const clock = game.turn_seconds ? `${words.duration(game.turn_seconds)} a turn` : "no clock";

  function update() {
    const { seats: taken, invite } = feed.game;
    const open = Array.from({ length: invite.open_seats }, openSeat);
    fill(
      seats,
      taken.map((seat) => takenSeat(seat, feed.game)),
      open,
    );
    const waiting = `Waiting for ${words.counted(open.length, "more player")}.`;
    if (waiting !== status.textContent) announce(waiting);
    fill(status, waiting);
    start.hidden = game.you?.seat !== 0 || taken.length < 2;
  }
  update();
  setTitle("Waiting for friends");

  const element = h(
    "div.page",
    h(
      "div.felt.banner",
      h("p.eyebrow", `${gameTitle(game)} · ${clock}`),
      h("h1", game.you ? "The table is set" : `${words.nameOf(game.seats[0])} invites you`),
      seats,
      status,
    ),
    game.you ? invitation(game.invite) : joinForm(feed),
    h(
      "div.actions",
      h("a.button.plain", { href: game.sheet_url, target: "_blank" }, "Rule sheet"),
      game.you && button(game.you.seat ? "Leave" : "Close table", () => leave(feed)),
      start,
    ),
  );
  return { element, update };
}

function takenSeat(seat, { you }) {
  let role = seat.bot ? words.level(seat.bot) : seat.seat ? "Friend" : "Host";
  if (seat.seat === you?.seat) role = "You";
  return h("li", cup(seat.seat), h("span.name", words.nameOf(seat)), h("small", role));
}

const openSeat = () => h("li.open", cup(), h("span.name", "Open seat"));

function invitation({ url, code }) {
  const link = h("code.link", url);
  const share = () => navigator.share({ title: "Liar's Dice", url });
  return card(
    "Send this link",
    link,
    h(
      "div.actions",
      navigator.share && button("Share", share),
      button("Copy link", () => copy(link), { look: "primary" }),
    ),
    h("p.muted", "Or read out the code ", h("strong.code", code), ". Anyone who has it can watch."),
  );
}

function joinForm({ api, path }) {
  const join = async ({ name }) => {
    await ensurePlayer(api, name.trim());
    enter(await api.post(`${path}/join`), { replace: true });
  };
  return card(
    "Pull up a chair",
    form(join, nameField(playerName()), submit("Take a seat", "primary")),
    h("p.muted", "Or stay here, and watch when the game begins."),
  );
}

async function leave({ api, path, game }) {
  const isHost = game.you.seat === 0;
  if (isHost && !(await confirmed("Close this table?", "It ends for everybody.", "Close it")))
    return;
  // These are the answers to a retry whose first try got through.
  await api.post(`${path}/resign`).catch(ignoring("not_found", "game_over"));
  dropBookmark(game.id);
  go("/");
}
