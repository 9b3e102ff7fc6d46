// @ts-check
// The seats of a table that has not started.

import { t } from "../language.js";
import { personButton } from "../manners.js";
import { nameOf, nameTag } from "../names.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { cup } from "../ui/pieces.js";
import { level } from "../words.js";

/** @import { Game, Seat } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

/** @param {Game} game */
export const isHost = ({ you, match }) => !match && you?.seat === 0;

/** @param {Feed} feed */
export function lineup(feed) {
  const { seats, invite, match } = feed.game;
  const kept = invite?.reserved_seats ?? 0;
  const empty = Array.from({ length: (invite ?? match)?.open_seats ?? 0 }, (_, index) =>
    h("li.open", cup(), h("span.name", index < kept ? t("lobby.kept_seat") : t("lobby.open_seat"))),
  );
  const taken = seats.map((seat) => takenSeat(feed, seat));
  return h("ul.lineup", { "aria-label": t("table.seats") }, taken, empty);
}

/**
 * @param {Feed} feed
 * @param {Seat} seat
 */
function takenSeat(feed, seat) {
  const { api, game } = feed;
  const name = nameTag(seat);
  const isOther = seat.player_id !== null && seat.seat !== game.you?.seat;
  const attributes = {
    look: "small",
    "aria-label": t("lobby.remove_player", { name: nameOf(seat) }),
  };
  return h(
    "li",
    cup(seat.seat),
    isOther ? personButton(api, seat, game, name) : name,
    h("small", role(game, seat)),
    isOther && isHost(game) && button(t("lobby.remove"), () => kick(feed, seat), attributes),
  );
}

/**
 * @param {Game} game
 * @param {Seat} seat
 */
function role({ you, match }, { seat, bot }) {
  if (seat === you?.seat) return t("game.you");
  if (bot) return level(bot);
  if (match) return t("lobby.ready");
  return seat ? t("lobby.friend") : t("lobby.host");
}

/**
 * @param {Feed} feed
 * @param {Seat} seat
 */
async function kick(feed, seat) {
  const question = t("lobby.ask_to_remove", { name: nameOf(seat) });
  if (await confirmed(question, t("lobby.removing"), t("lobby.remove"))) {
    await feed.send("kick", { player_id: seat.player_id });
  }
}
