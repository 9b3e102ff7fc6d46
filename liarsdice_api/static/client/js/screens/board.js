// @ts-check
// Players by rank, for the daily game and the ratings alike.

import { personButton } from "../manners.js";
import { nameOf } from "../names.js";
import { h } from "../ui/dom.js";

/** @import { Api } from "../api.js" */
/** @import { BoardEntry } from "../shapes.js" */

/**
 * @template {BoardEntry} Entry
 * @param {Api} api
 * @param {Entry[]} entries
 * @param {string} heading Of the last column.
 * @param {(entry: Entry) => number} score
 */
export function boardTable(api, entries, heading, score) {
  /** @param {Entry} entry */
  function player(entry) {
    const name = nameOf(entry);
    if (entry.is_you) return `${name} (you)`;
    return entry.player_id ? personButton(api, entry, null, h("span.name", name)) : name;
  }
  /** @param {Entry} entry */
  const row = (entry) =>
    h(
      "tr",
      { classes: { you: entry.is_you } },
      h("td", entry.rank),
      h("td.name", player(entry)),
      h("td", score(entry)),
    );
  const headings = ["Rank", "Player", heading].map((text) => h("th", { scope: "col" }, text));
  return h("table.board", h("thead", h("tr", headings)), h("tbody", entries.map(row)));
}
