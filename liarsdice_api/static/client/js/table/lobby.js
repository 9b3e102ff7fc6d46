// A table that is waiting for friends, as its host, a guest or a visitor with the link sees it.

import { ignoring } from "../api.js";
import { list, paragraph, t } from "../language.js";
import { gameTitle } from "../presets.js";
import { decliners, welcomeAt } from "../rivals/invitations.js";
import { turnTime } from "../screens/turn-time.js";
import { hasShortClock, passing, tablesOf } from "../tables.js";
import { sleep } from "../time.js";
import { button, sheetLink } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { announce, setTitle, toastHere } from "../ui/notices.js";
import * as words from "../words.js";
import { earlyStart } from "./hosting.js";
import { declineButton, invitation, joinForm, seatsAnyone, watchOnly } from "./invitation.js";
import { closeTable, leave } from "./leaving.js";
import { isHost, lineup } from "./lineup.js";

// A challenge may wait for days, so the checks on its kept seats slow down.
const FIRST_CHECK_MILLISECONDS = 3000;
const LAST_CHECK_MILLISECONDS = 30_000;
const SLOWING = 1.1;

/** `update` leaves the forms in place, so that a name being typed is left as it is. */
export function lobby(feed, welcomeAtFirst) {
  const { game } = feed;
  const [heading, seats, status, link] = [h("h1"), h("div.seating"), h("p"), h("div")];
  const [offer, turnDown] = [h("span"), declineButton(feed)];
  const [chair, gallery, start] = [joinForm(feed, offer, turnDown), h("div"), earlyStart(feed)];
  const close = button(t("lobby.close_table"), () => closeTable(feed));
  const clock = turnTime(game.turn_seconds);
  let before = game;
  let welcome = welcomeAtFirst;
  let isInDoubt = false;

  /** A visitor is not told whose seat it is that is no longer kept. */
  async function askAgain() {
    try {
      const now = await welcomeAt(feed.api, feed.game);
      isInDoubt = false;
      if (now === welcome) return;
      welcome = now;
      if (feed.game.status === "waiting") update();
    } catch (error) {
      isInDoubt = true;
      passing(error);
    }
  }

  function update() {
    const { seats: taken, invite, you } = feed.game;
    const hosts = isHost(feed.game);
    const expected = welcome === "expected";
    const mayJoin = expected || (welcome !== "removed" && seatsAnyone(invite));
    const host = { name: words.nameOf(taken[0]) };
    fill(heading, you ? t("lobby.table_is_set") : t("lobby.table_of", host));
    // Having the link makes nobody welcome: the host may have blocked this visitor.
    fill(offer, expected ? t("lobby.seat_is_yours") : t("lobby.seat_is_open"));
    fill(seats, lineup(feed));
    fill(status, waitingFor(feed.game));
    announce(status.textContent);
    if (you) fill(link, invitation(invite));
    else fill(gallery, watchOnly(feed, welcome));
    chair.hidden = !mayJoin;
    gallery.hidden = mayJoin;
    turnDown.hidden = !expected;
    start.element.hidden = close.hidden = !hosts;
    start.update();
    for (const { player_id, name } of decliners(feed.game)) {
      const isNews = !decliners(before).some((known) => known.player_id === player_id);
      if (isNews) toastHere(t("lobby.seat_freed", { name: words.nameOf({ name }) }));
    }
    if (hosts && !isHost(before)) toastHere(t("lobby.now_yours"));
    if (!you && invite.reserved_seats !== before.invite.reserved_seats) askAgain();
    before = feed.game;
  }
  update();
  // A block hides an invitation, and lifting it brings that back.
  if (!game.you) tablesOf(feed.api).addEventListener("change", askAgain);
  tablesOf(feed.api).addEventListener("check", () => isInDoubt && askAgain());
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

function waitingFor(game) {
  const names = decliners(game).map(words.nameOf);
  return paragraph(
    names.length > 0 && t("lobby.declined", { names: list(names) }),
    t("lobby.waiting_for", { count: game.invite.open_seats }),
    game.you && !hasShortClock(game) && t("lobby.no_need_to_stay"),
  );
}

/** Declining is no event, so no stream tells of the seat that it frees. */
async function watchKeptSeats(feed) {
  let wait = FIRST_CHECK_MILLISECONDS;
  while (feed.game.status === "waiting" && feed.game.invite.reserved_seats) {
    await sleep(wait, feed.api.signal);
    await feed.catchUp();
    wait = Math.min(wait * SLOWING, LAST_CHECK_MILLISECONDS);
  }
}
