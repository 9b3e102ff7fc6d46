// The controls for your turn: one for each thing in `legal`.

import { t } from "../language.js";
import { button, whileBusy } from "../ui/controls.js";
import { fill, h, sprite } from "../ui/dom.js";
import { bidPicker, claimPicker } from "./bidding.js";
import { showHint } from "./coaching.js";
import { rerollPicker, showPicker } from "./rerolling.js";

export const hasHints = ({ mode, daily }) => mode !== "friends" && !daily?.ranked;

export function turnControls(feed) {
  // Every move answers the game as it was when these controls were drawn.
  const { legal, version, you, round } = feed.game;
  const element = h("div.turn");
  const play = ({ move, ...body }) =>
    whileBusy(element, () => feed.send(`${move}s`, { version, ...body }));
  const call = (type) => () => play({ move: "call", type });

  function swapTo(children) {
    fill(element, children);
    element.querySelector("input:enabled, button").focus();
  }
  const back = () => swapTo(main);
  const extra = (label, key, action) => button(label, action, { look: "small", key });

  let picker = null;
  if (legal.bids.length || legal.pure_bids.length) {
    picker = bidPicker(legal, round.bids.at(-1), play);
  }
  if (legal.claims.length) picker = claimPicker(legal.claims, play);

  const main = [
    h(
      "div.spread",
      h("h2", t("game.your_turn")),
      legal.shows.length > 0 &&
        extra(t("turn.show_dice"), "S", () => swapTo(showPicker(legal.shows, play, back))),
      legal.reroll &&
        extra(t("turn.reroll"), "R", () => swapTo(rerollPicker(you.dice, play, back))),
      hasHints(feed.game) &&
        extra([sprite("bulb"), t("turn.hint")], "H", () => showHint(feed, play)),
      picker?.extra,
    ),
    picker ? h("div.picker", picker.fields) : h("p.prompt", promptWithoutRaise(legal)),
    h(
      "div.actions",
      button(t("game.call.liar"), call("liar"), {
        look: "danger",
        key: "L",
        disabled: !legal.calls.includes("liar"),
      }),
      legal.calls.includes("exact") && button(t("turn.exact"), call("exact"), { key: "E" }),
      legal.look &&
        button(t("turn.look"), () => play({ move: "look" }), { look: "primary", key: "K" }),
      picker?.confirm,
    ),
  ];
  return fill(element, main);
}

function promptWithoutRaise({ look }) {
  return look ? t("turn.call_or_look") : t("turn.must_call");
}
