// The hint before a move.

import { ignoring } from "../api.js";
import { numeral, rich, t } from "../language.js";
import { aboutMove, percent } from "../teaching/moves.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { barChart } from "../ui/figures.js";
import { toast } from "../ui/notices.js";
import { die } from "../ui/pieces.js";
import * as words from "../words.js";

export async function showHint(feed, play) {
  const { round, version } = feed.game;
  const standing = round.bids.at(-1) ?? round.claims.at(-1);
  const hint = await feed.api
    .get(`${feed.path}/hint`)
    .catch(ignoring("game_over", "not_your_turn"));
  // A hint names no version. It is for this one only if the game is still there afterwards.
  await feed.catchUp();
  if (feed.game.version !== version) return toast(t("hint.moved_on"));
  const { expected, chance, advice, why } = hint;
  const tenths = (mean) => numeral(mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const column = ({ face, mean }) => ({
    value: mean,
    top: tenths(mean),
    foot: die(face),
    said: t("hint.expected", { faces: words.faces(face), mean: tenths(mean) }),
    marked: face === advice.face,
  });
  const follow = () => {
    element.close();
    return play(advice);
  };
  const element = dialog(
    t("turn.hint"),
    h(
      "div.stack.hint",
      { tabindex: 0, role: "group", "aria-label": t("turn.hint") },
      h("p", h("strong", aboutMove("hint.advice", advice, feed.game.you.dice))),
      h("p.why", why),
      chance !== null && odds(chance, standing),
      expected.length > 0 && [h("h3", t("hint.matches")), barChart(expected.map(column))],
      h("p.muted", t("hint.assumption")),
    ),
    button(t("hint.follow"), follow, { look: "primary" }),
  );
  feed.addEventListener("change", () => element.close(), { once: true });
}

function odds(chance, standing) {
  const values = { chance: h("b", percent(chance)), wager: words.wager(standing) };
  return h("p.chance", rich(standing.hand ? "hint.chance.claim" : "hint.chance.bid", values));
}
