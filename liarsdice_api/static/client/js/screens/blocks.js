// @ts-check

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
  const nobody = h("p.muted", "You have blocked nobody. To block a player, tap their name.");
  nobody.hidden = blocked.length > 0;

  /** @param {Person} person */
  function row(person) {
    const name = nameOf(person);
    const unblock = async () => {
      await api.delete(`/blocks/${person.player_id}`);
      item.remove();
      nobody.hidden = list.childElementCount > 0;
      toast(`${name} is unblocked.`);
    };
    const attributes = { look: "small", "aria-label": `Unblock ${name}` };
    const item = h("li", h("div", h("strong.name", name)), button("Unblock", unblock, attributes));
    return item;
  }
  const list = h("ul.rows.roomy", blocked.map(row));
  return card("Blocked players", list, nobody);
}
