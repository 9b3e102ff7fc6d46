// @ts-check

import { t } from "../language.js";
import { nameOf } from "../names.js";
import { button } from "../ui/controls.js";
import { card, h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** @import { Api } from "../api.js" */
/** @import { Person } from "../shapes.js" */

/**
 * @param {Api} api
 * @param {Person[]} blocked
 * @param {() => Promise<void>} redraw
 */
export function blockList(api, blocked, redraw) {
  /** @param {Person} person */
  function row(person) {
    const name = nameOf(person);
    const unblock = async () => {
      await api.delete(`/blocks/${person.player_id}`);
      toast(t("moderation.unblocked", { name }));
      await redraw();
    };
    const attributes = { look: "small", "aria-label": t("moderation.unblock_player", { name }) };
    const action = button(t("moderation.unblock"), unblock, attributes);
    return h("li", h("div", h("strong.name", name)), action);
  }
  const nobody = h("p.muted", t("moderation.nobody_blocked"));
  const list = h("ul.rows.roomy", blocked.map(row));
  return card(t("moderation.blocked_players"), blocked.length ? list : nobody);
}
