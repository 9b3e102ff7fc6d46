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
 */
export function blockList(api, blocked) {
  const nobody = h("p.muted", t("moderation.nobody_blocked"));
  nobody.hidden = blocked.length > 0;

  /** @param {Person} person */
  function row(person) {
    const name = nameOf(person);
    const unblock = async () => {
      await api.delete(`/blocks/${person.player_id}`);
      item.remove();
      nobody.hidden = list.childElementCount > 0;
      toast(t("moderation.unblocked", { name }));
    };
    const attributes = { look: "small", "aria-label": t("moderation.unblock_player", { name }) };
    const item = h(
      "li",
      h("div", h("strong.name", name)),
      button(t("moderation.unblock"), unblock, attributes),
    );
    return item;
  }
  const list = h("ul.rows.roomy", blocked.map(row));
  return card(t("moderation.blocked_players"), list, nobody);
}
