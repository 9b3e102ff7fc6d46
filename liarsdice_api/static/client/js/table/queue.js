// @ts-check
// The wait for strangers.

import { paragraph, t } from "../language.js";
import { rulesName } from "../presets.js";
import { button, sheetLink } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { countdown } from "../ui/figures.js";
import { announce, setTitle } from "../ui/notices.js";
import { isSearching, leave, leaveWithScreen } from "./leaving.js";
import { lineup } from "./lineup.js";

/** @import { Feed } from "./feed.js" */

/**
 * @param {Feed} feed
 * @param {string} startsAt
 */
export function queue(feed, startsAt) {
  const [eyebrow, seats] = [h("p.eyebrow"), h("div.seating")];
  function update() {
    const { seats: taken, match } = feed.game;
    fill(seats, lineup(feed));
    const total = taken.length + (match?.open_seats ?? 0);
    const terms = [
      t("game.rated_match"),
      rulesName(feed.game),
      t("lobby.table_for", { count: total }),
    ];
    fill(eyebrow, terms.join(" · "));
    announce(t("lobby.seats_taken", { taken: taken.length, total }));
  }
  update();
  if (isSearching()) leaveWithScreen(feed);
  setTitle(t("lobby.finding_players"));
  const element = h(
    "div.page",
    h(
      "div.felt.banner.queue",
      eyebrow,
      h("h1", t("lobby.finding_players")),
      seats,
      countdown(startsAt),
      h("p", paragraph(t("lobby.computers_fill"), isSearching() && t("lobby.stay_for_the_seat"))),
    ),
    h("p.muted.colophon", t("lobby.match_terms", { count: feed.game.turn_seconds })),
    h(
      "div.actions",
      sheetLink(feed.game.sheet_url),
      button(t("lobby.leave"), () => leave(feed)),
    ),
  );
  return { element, update };
}
