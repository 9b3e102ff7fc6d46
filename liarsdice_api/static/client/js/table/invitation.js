// @ts-check
// A table's link: for those who send it, and for those who follow it.

import { rich, t } from "../language.js";
import { rematchOffers } from "../matches.js";
import { enter } from "../navigation.js";
import { ensurePlayer, hasPlayer, playerName } from "../player.js";
import { button, form, nameField, submit } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

/** @import { Invite } from "../shapes.js" */
/** @import { Feed } from "./feed.js" */

/** @param {Invite} invite */
export const seatsAnyone = ({ open_seats, reserved_seats }) => open_seats > reserved_seats;

/** @param {Invite} invite */
export function invitation(invite) {
  if (!seatsAnyone(invite)) {
    const kept = t("lobby.seats_are_kept");
    return card(t("lobby.link_to_watch"), h("p.muted", kept), linkToShare(invite));
  }
  const code = h("strong.code", invite.code);
  return card(
    t("lobby.send_link"),
    linkToShare(invite),
    h("p.muted", rich("lobby.read_out", { code })),
  );
}

/** @param {Invite} invite */
export function showWatchLink(invite) {
  const note = t("lobby.about_watching");
  dialog(t("lobby.link_to_watch"), h("p.muted", note), linkToShare(invite));
}

/** @param {Invite} invite */
function linkToShare({ url }) {
  const link = h("code.link", url);
  const share = () => navigator.share({ title: t("page.name"), url });
  return [
    link,
    h(
      "div.actions",
      "share" in navigator && button(t("controls.share"), share),
      button(t("lobby.copy_link"), () => copy(link), { look: "primary" }),
    ),
  ];
}

/** @param {Feed} feed */
export function joinForm({ api, path }) {
  /** @param {{ name: string }} entered */
  const join = async ({ name }) => {
    await ensurePlayer(api, name.trim());
    enter(await api.post(`${path}/join`), { replace: true });
  };
  return card(
    t("lobby.pull_up_a_chair"),
    form(join, nameField(playerName()), submit(t("lobby.take_a_seat"), "primary")),
    h("p.muted", t("lobby.stay_and_watch")),
  );
}

export function watchOnly() {
  return card(t("lobby.is_rematch"), h("p.muted", t("lobby.watch_rematch")));
}

/**
 * Whether a visitor is one of those for whom this rematch keeps a seat.
 * @param {Feed} feed
 */
export async function isExpected({ api, game }) {
  if (!hasPlayer() || !game.invite?.reserved_seats) return false;
  const lastEvents = (await rematchOffers(api)).map(({ game_id, version }) =>
    api.get(`/games/${game_id}/events?after=${version - 1}`),
  );
  return (await Promise.all(lastEvents)).some(({ events }) => events.at(-1).game_id === game.id);
}
