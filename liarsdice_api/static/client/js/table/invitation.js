// @ts-check
// A table's link: for those who send it, and for those who follow it.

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
    const kept = "The open seats are kept for the players of the last game, who have been asked.";
    return card("Link to watch", h("p.muted", kept), linkToShare(invite));
  }
  const code = h("strong.code", invite.code);
  return card(
    "Send this link",
    linkToShare(invite),
    h("p.muted", "Or read out the code ", code, ". Anyone who has it can watch."),
  );
}

/** @param {Invite} invite */
export function showWatchLink(invite) {
  const note = "Anyone who has this link can watch. They see no hidden dice.";
  dialog("Link to watch", h("p.muted", note), linkToShare(invite));
}

/** @param {Invite} invite */
function linkToShare({ url }) {
  const link = h("code.link", url);
  const share = () => navigator.share({ title: "Liar's Dice", url });
  return [
    link,
    h(
      "div.actions",
      "share" in navigator && button("Share", share),
      button("Copy link", () => copy(link), { look: "primary" }),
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
    "Pull up a chair",
    form(join, nameField(playerName()), submit("Take a seat", "primary")),
    h("p.muted", "Or stay here, and watch when the game begins."),
  );
}

export function watchOnly() {
  return card(
    "This is a rematch",
    h("p.muted", "Its seats are kept for the players of the last game. Stay here to watch."),
  );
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
