// @ts-check
// The seats of a table that has not started.

import { t } from "../language.js";
import { findMatch } from "../matches.js";
import { personButton } from "../moderation.js";
import { nameOf, nameTag } from "../names.js";
import { unanswered } from "../rivals/invitations.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { cup } from "../ui/pieces.js";
import { level } from "../words.js";
import { leave } from "./leaving.js";

/** @import { Game, Person, Seat } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

/** @param {Game} game */
export const isHost = ({ you, match }) => !match && you?.seat === 0;

/** @type {(people: Person[], person: Person) => boolean} */
const isAmong = (people, { player_id }) => people.some((each) => each.player_id === player_id);

/** @param {Feed} feed */
export function lineup(feed) {
  const { seats, invite, match } = feed.game;
  const kept = invite?.reserved_seats ?? 0;
  const asked = unanswered(feed.game);
  /** @param {number} index */
  function label(index) {
    const guest = asked[index];
    if (guest) return [nameTag(guest), h("small", t("lobby.asked")), removeButton(feed, guest)];
    return h("span.name", index < kept ? t("lobby.kept_seat") : t("lobby.open_seat"));
  }
  const empty = Array.from({ length: (invite ?? match)?.open_seats ?? 0 }, (_, index) =>
    h("li", { classes: { open: true, asked: index < asked.length } }, cup(), label(index)),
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
  return h(
    "li",
    cup(seat.seat),
    isOther ? personButton(api, seat, game, name, () => part(feed, seat)) : name,
    h("small", role(game, seat)),
    isOther && removeButton(feed, seat),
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
 * For the host. A kept seat has one too, since its guest may never answer, or be unable to come.
 * @param {Feed} feed
 * @param {Person} guest
 */
function removeButton(feed, guest) {
  const name = nameOf(guest);
  async function kick() {
    const question = t("lobby.ask_to_remove", { name });
    const signal = feed.asLongAs((game) => isAmong([...game.seats, ...unanswered(game)], guest));
    if (await confirmed(question, t("lobby.removing"), t("lobby.remove"), { signal })) {
      await feed.send("kick", { player_id: guest.player_id });
    }
  }
  const attributes = { look: "small", "aria-label": t("lobby.remove_player", { name }) };
  return isHost(feed.game) && button(t("lobby.remove"), kick, attributes);
}

/**
 * After a block. The server moves a blocker to another match, and removes a host's guest.
 * @param {Feed} feed
 * @param {Seat} seat
 */
async function part(feed, seat) {
  if (feed.game.match) return findMatch(feed.api, undefined, { replace: true });
  const signal = feed.asLongAs(
    (game) => game.status === "waiting" && game.you && !isHost(game) && isAmong(game.seats, seat),
  );
  if (signal.aborted) return;
  const reason = t("lobby.still_seated", { name: nameOf(seat) });
  if (await confirmed(t("lobby.ask_to_leave"), reason, t("lobby.leave"), { signal })) {
    await leave(feed);
  }
}
