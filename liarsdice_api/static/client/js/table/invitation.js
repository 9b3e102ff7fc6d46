// @ts-check
// A table's link: for those who send it, and for those who follow it.

import { rich, t } from "../language.js";
import { enter, go } from "../navigation.js";
import { ensurePlayer } from "../player.js";
import { decline } from "../rivals/invitations.js";
import { ownNameField, signInOffer } from "../screens/sign-in.js";
import { button, form, submit } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { card, h } from "../ui/dom.js";
import { copy } from "../ui/notices.js";

/** @import { Welcome } from "../rivals/invitations.js" */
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

/**
 * @param {{ url: string }} invite
 * @param {() => void} [onSent]
 */
export function linkToShare({ url }, onSent) {
  const link = h("code.link", url);
  const share = () => navigator.share({ title: t("page.name"), url }).then(onSent);
  return [
    link,
    h(
      "div.actions",
      "share" in navigator && button(t("controls.share"), share),
      button(t("lobby.copy_link"), () => copy(link).then(onSent), { look: "primary" }),
    ),
  ];
}

/** @param {Feed} feed */
export function declineButton({ api, game }) {
  return button(t("games.decline"), async () => {
    await decline(api, game.id);
    go("/", { replace: true });
  });
}

/**
 * @param {Feed} feed
 * @param {HTMLElement} title
 * @param {HTMLElement} turnDown
 */
export function joinForm({ api, path }, title, turnDown) {
  /** @param {{ name: string }} entered */
  const join = async ({ name }) => {
    await ensurePlayer(api, name.trim());
    enter(await api.postOnward(`${path}/join`), { replace: true });
  };
  return card(
    title,
    form(join, ownNameField(), submit(t("lobby.take_a_seat"), "primary")),
    turnDown,
    signInOffer(api),
    h("p.muted", t("lobby.stay_and_watch")),
  );
}

/**
 * @param {Feed} feed
 * @param {Welcome} welcome
 */
export function watchOnly({ api }, welcome) {
  if (welcome === "removed") return card(t("lobby.seat_lost"), h("p.muted", t("lobby.removed")));
  return card(t("lobby.by_invitation"), h("p.muted", t("lobby.only_watch")), signInOffer(api));
}
