// Choosing dice to show or to reroll.

import { t } from "../language.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { die } from "../ui/pieces.js";
import * as words from "../words.js";

const backButton = (back) => button(t("turn.back"), back, { key: "Escape" });

export function showPicker(shows, play, back) {
  const option = (face, count) =>
    button(
      Array.from({ length: count }, () => die(face)),
      () => play({ move: "show", count, face }),
      { "aria-label": t("turn.show_these", { dice: words.bid({ count, face }) }) },
    );
  const options = shows.map(({ face, max_count }) =>
    Array.from({ length: max_count }, (_, index) => option(face, index + 1)),
  );
  return [
    h("p.prompt", t("turn.choose_to_show")),
    h("div.show-options", options),
    h("div.actions", backButton(back)),
  ];
}

export function rerollPicker(dice, play, back) {
  const boxes = dice.map((face, position) =>
    h("input", {
      type: "checkbox",
      "aria-label": t("turn.die", { position: position + 1, face }),
      "aria-keyshortcuts": position + 1,
      onchange: () => (roll.disabled = !positions().length),
    }),
  );
  const positions = () => boxes.flatMap((box, position) => (box.checked ? [position] : []));
  const roll = button(t("turn.roll_them"), () => play({ move: "reroll", positions: positions() }), {
    look: "primary",
    key: "R",
    disabled: true,
  });
  const labels = boxes.map((box, position) => h("label", box, die(dice[position])));
  return [
    h("p.prompt", t("turn.choose_to_reroll")),
    h("fieldset.choices.faces", h("legend", t("turn.dice_to_reroll")), h("div", labels)),
    h("div.actions", backButton(back), roll),
  ];
}
