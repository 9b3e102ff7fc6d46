// @ts-check
// Players by rank, for the daily game, leagues and the ratings alike.

import { numeral, t } from "../language.js";
import { personButton } from "../moderation.js";
import { nameOf, nameTag } from "../names.js";
import { onReturn } from "../reconnecting.js";
import { button, choices } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";

/** @import { Api } from "../api.js" */
/** @import { BoardEntry } from "../shapes.js" */

/**
 * @template Entry
 * @typedef {[heading: string, figure: (entry: Entry) => string][]} Columns
 */
/**
 * @template Entry
 * @typedef {object} Page
 * @property {number} players
 * @property {Entry | null} you
 * @property {Entry[]} results
 * @property {string | null} previous
 * @property {string | null} next
 */
/** @typedef {"previous" | "next"} End */

const ROWS_AT_A_TIME = 20;
export const TOP = `?limit=${ROWS_AT_A_TIME}`;
export const AROUND_YOU = "?around=me&limit=9";

/**
 * @template {BoardEntry} Entry
 * @param {Api} api
 * @param {Entry[]} entries Those with a `played` of 0 have no rank.
 * @param {Columns<Entry>} columns
 * @param {() => unknown} [onBlock]
 */
export function boardTable(api, entries, columns, onBlock) {
  /** @param {Entry} entry */
  function player(entry) {
    const name = nameOf(entry);
    if (entry.is_you) return t("board.you", { name });
    return entry.player_id ? personButton(api, entry, null, nameTag(entry), onBlock) : name;
  }
  /** @param {Entry} entry */
  const row = (entry) =>
    h(
      "tr",
      { classes: { you: entry.is_you } },
      h("td", "played" in entry && !entry.played ? "–" : numeral(entry.rank)),
      h("td.name", player(entry)),
      columns.map(([, figure]) => h("td", figure(entry))),
    );
  const headings = [t("board.rank"), t("board.player"), ...columns.map(([heading]) => heading)];
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  return h("table.board", h("thead", h("tr", head)), h("tbody", entries.map(row)));
}

/**
 * A board that grows at either end, and jumps between its top and your place.
 * @template {BoardEntry} Entry
 * @param {Api} api
 * @param {string} path
 * @param {string} firstQuery `TOP` or `AROUND_YOU`.
 * @param {Page<Entry>} first Its answer.
 * @param {Columns<Entry>} columns
 */
export function pagedBoard(api, path, firstQuery, first, columns) {
  const rows = h("div");
  const higher = button(t("board.show_higher"), () => extend("previous"));
  const lower = button(t("board.show_more"), () => extend("next"));
  let shown = first;
  /** @type {{ query: string, ends: End[] }} How the rows on show were come by. */
  let route = { query: firstQuery, ends: [] };

  /** @param {Page<Entry>} page */
  function draw(page) {
    shown = page;
    fill(rows, boardTable(api, page.results, columns));
    higher.hidden = !page.previous;
    lower.hidden = !page.next;
  }

  /**
   * @param {string} link
   * @returns {Promise<Page<Entry>>}
   */
  function pageAt(link) {
    const query = new URL(link).searchParams;
    query.set("limit", String(ROWS_AT_A_TIME));
    return api.get(`${path}?${query}`);
  }

  /** @param {End} end */
  async function extend(end) {
    const [{ query }, link] = [route, shown[end] ?? ""];
    const more = await pageAt(link);
    if (query !== route.query || link !== shown[end]) return;
    route.ends.push(end);
    draw(joined(shown, more, end));
  }

  /**
   * @param {string} query
   * @param {End[]} ends
   */
  async function follow(query, ends = []) {
    const asked = { query, ends };
    route = asked;
    /** @type {Page<Entry>} */
    let page = await api.get(path + query);
    for (const end of ends) {
      const link = page[end];
      if (link) page = joined(page, await pageAt(link), end);
    }
    if (asked === route && JSON.stringify(page) !== JSON.stringify(shown)) draw(page);
  }

  // The screen itself rereads the page that it began with.
  const hasMoved = () => route.query !== firstQuery || route.ends.length > 0;
  onReturn(() => rows.isConnected && hasMoved() && follow(route.query, route.ends), api.signal);
  draw(first);
  const views = [
    [TOP, h("span", t("board.top"))],
    [AROUND_YOU, h("span", t("board.around_you"))],
  ];
  const isAtTop = !first.previous;
  const isFarDown = first.you && !(isAtTop && first.results.some(({ is_you }) => is_you));
  const jumping = isFarDown && choices(t("board.show"), views, isAtTop ? TOP : AROUND_YOU, follow);
  return [jumping, higher, rows, lower];
}

/**
 * @template {BoardEntry} Entry
 * @param {Page<Entry>} page
 * @param {Page<Entry>} more
 * @param {End} end
 */
function joined(page, more, end) {
  // A rating that moves between two pages can put its player on both.
  const fresh = new Set(more.results.map(({ player_id }) => player_id));
  const kept = page.results.filter(({ player_id }) => !player_id || !fresh.has(player_id));
  const results = end === "next" ? [...kept, ...more.results] : [...more.results, ...kept];
  return { ...page, results, [end]: more[end] };
}
