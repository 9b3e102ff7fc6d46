// Numbers on show: countdowns, headline figures and bar charts.

import { numeral, t } from "../language.js";
import { serverClock } from "../time.js";
import { duration } from "../words.js";
import { h, picture } from "./dom.js";

const URGENT_SECONDS = 10;

/** Ticks for as long as it is on the page. `done` is called if it runs out there. */
export function countdown(until, done, clock = serverClock) {
  const element = h("span.countdown", { role: "timer" });
  const draw = () => {
    const left = clock.millisecondsUntil(until);
    const seconds = Math.ceil(left / 1000);
    element.textContent = duration(seconds);
    element.classList.toggle("urgent", seconds <= URGENT_SECONDS);
    return left;
  };
  const tick = () => {
    if (!element.isConnected) return;
    const left = draw();
    if (left) setTimeout(tick, left % 1000 || 1000);
    else done?.();
  };
  setTimeout(tick, draw() % 1000 || 1000);
  return element;
}

/** `items` are `[label, value]` pairs. */
export function figures(items) {
  const figure = ([label, value]) => h("div", h("dt", label), h("dd", value));
  return h("dl.figures", items.map(figure));
}

/** An item for `figures` whose label agrees with its count. */
export const tally = (key, count) => [t(key, { count }), numeral(count)];

/** Each column is `{ value, top, foot, said, marked }`. */
export function barChart(columns) {
  const tallest = Math.max(...columns.map(({ value }) => value));
  const column = ({ value, top, foot, marked }) =>
    h(
      "span.column",
      { classes: { marked }, vars: { share: value / tallest } },
      h("small", top),
      h("span.bar"),
      h("span.foot", foot),
    );
  return picture("div.chart", columns.map(({ said }) => said).join(". "), columns.map(column));
}
