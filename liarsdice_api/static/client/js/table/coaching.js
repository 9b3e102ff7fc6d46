// The hint before a move.

import { ignoring } from "../api.js";
import { numeral, paragraph, rich, t } from "../language.js";
import { aboutMove, kindOfStanding, percent } from "../teaching/moves.js";
import { button } from "../ui/controls.js";
import { closeOn, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { barChart } from "../ui/figures.js";
import { toastHere } from "../ui/notices.js";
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
  if (feed.game.version !== version) return toastHere(t("hint.moved_on"));
  const { expected, chance, advice, advice_chance, bluff, why } = hint;
  const follow = (move) => () => {
    element.close();
    return play(move);
  };
  const element = dialog(
    aboutMove("hint.advice", advice, feed.game.you.dice),
    h(
      "div.stack.hint",
      { tabindex: 0, role: "group", "aria-label": t("turn.hint") },
      advice_chance !== null && odds(advice_chance, advice),
      h("p.why", why),
      expected.length > 0 && matches(expected, advice, standing, feed.game.rules),
      bluff && bluffing(bluff, follow(bluff.move)),
      h("p.muted", paragraph(standing && facing(feed, standing, chance), t("hint.assumption"))),
    ),
    button(t("hint.follow"), follow(advice), { look: "primary" }),
  );
  closeOn(feed.asLongAs((game) => game.version === version), element);
}

function odds(chance, { move }) {
  return h("p.chance", rich(`hint.chance.${move}`, { chance: h("b", percent(chance)) }));
}

function facing({ game, events }, standing, chance) {
  const values = { chance: percent(chance), wager: words.wager(standing) };
  return t(`hint.standing.${kindOfStanding(game.rules, standing, events.at(-1))}`, values);
}

function matches(expected, advice, standing, { pure_bids }) {
  const isPure = Boolean(standing?.pure);
  const about = advice.move === "call" ? standing : advice;
  const tenths = (mean) => numeral(mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const column = ({ face, mean }) => ({
    value: mean,
    top: tenths(mean),
    foot: die(face),
    said: t("hint.expected", { faces: words.faces(face), mean: tenths(mean) }),
    marked: face === about.face && Boolean(about.pure) === isPure,
  });
  const kind = isPure ? "hint.matches_pure" : "hint.matches_wild";
  return h("div", h("h3", t(pure_bids ? kind : "hint.matches")), barChart(expected.map(column)));
}

function bluffing({ move, why }, follow) {
  return h(
    "div.bluff",
    h(
      "div.spread",
      h("h3", t("hint.bluff", { wager: words.wager(move) })),
      button(t("hint.make_bluff"), follow, { look: "small" }),
    ),
    h("p", why),
  );
}
