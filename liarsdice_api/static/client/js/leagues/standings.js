// @ts-check
// A league's board for a day, a week or a month, now or earlier.

import { ignoring } from "../api.js";
import { dateRange, numeral, t } from "../language.js";
import { refresh } from "../navigation.js";
import { onReturn } from "../reconnecting.js";
import { boardTable } from "../screens/board.js";
import { passing, tablesOf } from "../tables.js";
import { secondsUntil } from "../time.js";
import { choices, stepper } from "../ui/controls.js";
import { card, fill, h } from "../ui/dom.js";

/** @import { Api } from "../api.js" */
/** @import { Standing, Standings } from "../shapes.js" */

const DAY_MILLISECONDS = 24 * 3600 * 1000;
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const PERIODS = {
  day: { weekday: "short", day: "numeric", month: "short" },
  week: { day: "numeric", month: "short" },
  month: { month: "long", year: "numeric" },
};

/**
 * @param {string} date
 * @param {number} days
 */
const moved = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);

/**
 * @param {Api} api
 * @param {string} path The league's.
 * @param {Standings} thisWeek
 */
export async function standings(api, path, thisWeek) {
  const [when, rows] = [h("p", { role: "status" }), h("div")];
  const tables = tablesOf(api);
  /** @type {{ date: string, ends_at: string }} */
  let today = await tables.today();
  let shown = thisWeek;
  let wanted = "";
  /** @type {[string, string]} Kept in the history, so it outlasts Back and a fresh screen. */
  let reading = history.state?.standings ?? [thisWeek.period, ""];

  /**
   * @param {string} period
   * @param {string} date Without one, the period that is running.
   */
  async function load(period, date = "") {
    const query = `?period=${period}&date=${date}`;
    [wanted, reading] = [query, [period, date]];
    const answer = await api.get(`${path}/standings${query}`).catch(ignoring("not_found"));
    // The player is no longer a member, which the screen explains when it opens.
    if (!answer) return refresh();
    if (!secondsUntil(today.ends_at)) today = await tables.today();
    if (wanted !== query) return;
    shown = answer;
    if (!isPast()) reading = [period, ""];
    history.replaceState({ standings: reading }, "");
    draw();
  }

  /** @param {number} by */
  function step(by) {
    if (by < 0) return load(shown.period, moved(shown.from, -1));
    if (isPast()) return load(shown.period, moved(shown.to, 1));
  }
  const periods = stepper(when, [t("leagues.earlier"), t("leagues.later")], step, [
    "back",
    "onward",
  ]);

  function draw() {
    const { period, from, to, final, results } = shown;
    const dates = dateRange(from, to, { ...PERIODS[period], timeZone: "UTC" });
    fill(when, h("strong", dates), h("small", final ? t("leagues.final") : t("leagues.so_far")));
    periods.limit(Date.parse(to), -Infinity, Date.parse(today.date));
    /** @type {import("../screens/board.js").Columns<Standing>} */
    const columns = [
      [t("leagues.days"), ({ played }) => numeral(played)],
      [t("board.points"), ({ points }) => numeral(points)],
    ];
    const idleLast = results.toSorted((a, b) => Number(!a.played) - Number(!b.played));
    // Someone whom the owner blocks is put out, and the link replaced.
    fill(rows, boardTable(api, idleLast, columns, refresh));
  }

  const isPast = () => shown.to < today.date;
  const reread = () => load(...reading);
  // The server's midnight begins another period, and the last one is final soon after.
  const isDue = () => !secondsUntil(today.ends_at) || (isPast() && !shown.final);
  if (history.state?.standings) await reread();
  else draw();
  onReturn(reread, api.signal);
  tables.addEventListener("check", () => isDue() && reread().catch(passing));
  const kinds = Object.keys(PERIODS).map((kind) => [kind, h("span", t(`leagues.period.${kind}`))]);
  return card(
    t("leagues.standings"),
    choices(t("board.show"), kinds, shown.period, load),
    periods.element,
    rows,
  );
}
