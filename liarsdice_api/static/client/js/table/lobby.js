// A table that is waiting for friends, as its host, a guest or a visitor with the link sees it.

import { ignoring } from "../api.js";
import { t } from "../language.js";
import { gameTitle } from "../presets.js";
import { sleep } from "../time.js";
import { button, sheetLink } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce, setTitle, toast } from "../ui/notices.js";
import * as words from "../words.js";
import { earlyStart } from "./hosting.js";
import { invitation, joinForm, seatsAnyone, watchOnly } from "./invitation.js";
import { closeTable, leave } from "./leaving.js";
import { isHost, lineup } from "./lineup.js";

const KEPT_SEATS_MILLISECONDS = 3000;

/** `update` leaves the forms in place, so that a name being typed is left as it is. */
export function lobby(feed, isExpected) {
  const { game } = feed;
  const [heading, seats, status, link] = [h("h1"), h("div.seating"), h("p"), h("div")];
  const [chair, gallery, start] = [joinForm(feed), watchOnly(), earlyStart(feed)];
  const close = button(t("lobby.close_table"), () => closeTable(feed));
  const clock = game.turn_seconds
    ? t("lobby.clock", { time: words.duration(game.turn_seconds) })
    : t("lobby.no_clock");
  let wasHost = isHost(game);

  function update() {
    const { seats: taken, invite, you } = feed.game;
    const hosts = isHost(feed.game);
    fill(
      heading,
      you ? t("lobby.table_is_set") : t("lobby.invites_you", { name: words.nameOf(taken[0]) }),
    );
    fill(seats, lineup(feed));
    fill(status, t("lobby.waiting_for", { count: invite.open_seats }));
    announce(status.textContent);
    if (you) fill(link, invitation(invite));
    chair.hidden = !isExpected && !seatsAnyone(invite);
    gallery.hidden = !chair.hidden;
    start.element.hidden = close.hidden = !hosts;
    start.update();
    if (hosts && !wasHost) toast(t("lobby.now_yours"));
    wasHost = hosts;
  }
  update();
  watchKeptSeats(feed).catch(ignoring("not_found"));
  setTitle(t("lobby.title"));

  const element = h(
    "div.page",
    h("div.felt.banner", h("p.eyebrow", `${gameTitle(game)} · ${clock}`), heading, seats, status),
    game.you ? [link, start.element] : [chair, gallery],
    h(
      "div.actions",
      sheetLink(game.sheet_url),
      game.you && [button(t("lobby.leave"), () => leave(feed)), close],
    ),
  );
  return { element, update };
}

/** Declining a rematch is no event, so no stream tells of the seat that it frees. */
async function watchKeptSeats(feed) {
  while (feed.game.invite.reserved_seats) {
    await sleep(KEPT_SEATS_MILLISECONDS, feed.api.signal);
    await feed.catchUp();
  }
}
