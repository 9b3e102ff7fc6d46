// @ts-check
// Whom to challenge: one with a tap, or several together.

import { askable, blocksOf } from "../blocking.js";
import { t } from "../language.js";
import { nameOf, nameTag } from "../names.js";
import { knownPresets } from "../presets.js";
import { MOST_OPPONENTS } from "../screens/setup.js";
import { button } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h, sprite } from "../ui/dom.js";
import { challenge, termsMenu } from "./challenge.js";

/** @import { Api } from "../api.js" */
/** @import { Person } from "../shapes.js" */

/**
 * Challenges the one person there is, or else asks which of them.
 * @param {Api} api
 * @param {Person[]} met Those who cannot be asked are left out.
 * @param {string} [look]
 */
export function challengeButton(api, met, look) {
  if (!met.some(({ player_id }) => player_id)) return null;
  const blocks = blocksOf(api);
  async function press() {
    await blocks.ready;
    const people = askable(api, met);
    if (!people.length) return;
    if (people.length === 1) return challenge(api, people);
    const ticked = people.length <= MOST_OPPONENTS ? people : [];
    const rows = picker(api, people, (person) => h("div", nameTag(person)), ticked);
    dialog(t("rivals.whom"), termsMenu(await knownPresets(api)), rows);
  }
  const control = button(t("rivals.challenge"), press, { look });
  const update = () => {
    control.hidden = !askable(api, met).length;
  };
  update();
  blocks.addEventListener("change", update);
  return control;
}

/**
 * @template {Person} Somebody
 * @param {Api} api
 * @param {Somebody[]} people
 * @param {(person: Somebody) => Element} about
 * @param {Somebody[]} [tickedAtFirst]
 */
export function picker(api, people, about, tickedAtFirst = []) {
  /** @type {HTMLInputElement[]} */
  const boxes = people.map((person) =>
    h("input", {
      type: "checkbox",
      checked: tickedAtFirst.includes(person),
      "aria-label": t("rivals.include", { name: nameOf(person) }),
      onchange: update,
    }),
  );
  const ticked = () => people.filter((_, index) => boxes[index].checked);
  const together = button("", () => challenge(api, ticked()), { look: "primary.together" });

  function update() {
    const count = ticked().length;
    for (const box of boxes) box.disabled = !box.checked && count >= MOST_OPPONENTS;
    fill(together, t("rivals.challenge_together", { count }));
    together.hidden = count === 0;
  }

  /** @type {(person: Somebody, index: number) => Element} */
  const row = (person, index) => {
    const label = t("rivals.challenge_player", { name: nameOf(person) });
    const attributes = { look: "small", "aria-label": label };
    return h(
      "li",
      people.length > 1 && h("label.tick", boxes[index], sprite("check")),
      about(person),
      button(t("rivals.challenge"), () => challenge(api, [person]), attributes),
    );
  };
  update();
  return [h("ul.rows.rivals", people.map(row)), together];
}
