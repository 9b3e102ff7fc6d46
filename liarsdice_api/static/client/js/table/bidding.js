// Choosing a bid or a claim. Only what `legal` lists can be chosen.

import { t } from "../language.js";
import { button, choices, clamp, select, stepper } from "../ui/controls.js";
import { fill, h, picture } from "../ui/dom.js";
import { die, wager } from "../ui/pieces.js";
import * as words from "../words.js";

const FACES = [1, 2, 3, 4, 5, 6];

function facePicker(legend, open, chosen, choose, { keys }) {
  const option = (face) => [
    face,
    die(face),
    {
      "aria-label": words.faces(face),
      disabled: !open.includes(face),
      "aria-keyshortcuts": keys && face,
    },
  ];
  return choices(legend, FACES.map(option), chosen, choose, "faces");
}

function confirmButton(label, key, action) {
  return button(label, action, { look: "primary", key, "aria-describedby": "chosen" });
}

/** Each picker is `{ fields, confirm, extra }`: its controls, what plays the choice, and a switch. */
export function bidPicker({ bids, pure_bids }, standing, play) {
  const rows = [...bids, ...pure_bids.map((row) => ({ ...row, pure: true }))];
  const ofKind = (pure) => rows.filter((other) => !other.pure === !pure);
  const alike = ofKind(standing?.pure);
  let row = lowest(alike.length ? alike : rows);
  let count = row.min_count;
  // A count that the player set survives a change of face. Otherwise it follows the lowest.
  let wanted = 0;

  const chosen = h("output", { id: "chosen" });
  const counter = stepper(chosen, [t("turn.minus_one"), t("turn.plus_one")], (by) => {
    wanted = count + by;
    update();
  });
  const chooseFace = (face) => {
    row = [...ofKind(row.pure), ...rows].find((other) => other.face === face);
    update();
  };
  const switchKind = () => {
    const others = ofKind(!row.pure);
    row = others.find(({ face }) => face === row.face) ?? lowest(others);
    faces.querySelector(`[value="${row.face}"]`).checked = true;
    update();
  };
  const open = rows.map(({ face }) => face);
  const faces = facePicker(t("turn.face"), open, row.face, chooseFace, { keys: true });
  const disabled = !bids.length;
  const pure = button(t("turn.pure"), switchKind, { look: "small.toggle", key: "P", disabled });
  const made = () => ({ count, face: row.face, pure: row.pure });
  const confirm = confirmButton(null, "B", () => play({ move: "bid", ...made() }));

  function update() {
    count = clamp(wanted, row.min_count, row.max_count);
    counter.limit(count, row.min_count, row.max_count);
    fill(chosen, wager(made()));
    fill(confirm, row.pure ? t("turn.bid_pure") : t("turn.bid"));
    pure.ariaPressed = String(Boolean(row.pure));
  }
  update();

  return { fields: [faces, counter.element], confirm, extra: pure_bids.length > 0 && pure };
}

function lowest(rows) {
  // Dudo lists 1s first and at half the count, but they are rarely the bid that a player wants.
  const usual = rows.some(({ face }) => face !== 1) ? rows.filter(({ face }) => face !== 1) : rows;
  return usual.reduce((low, other) => (other.min_count < low.min_count ? other : low));
}

export function claimPicker(claims, play) {
  let claim;
  const hands = [...new Set(claims.map(({ hand }) => hand))];
  const handMenu = select(
    hands.map((hand) => [hand, words.handName(hand)]),
    hands[0],
    (hand) => choose(claims.find((other) => other.hand === hand)),
    { "aria-label": t("turn.hand") },
  );
  const ladder = stepper(handMenu, [t("turn.step_lower"), t("turn.step_higher")], (by) =>
    choose(claims[claims.indexOf(claim) + by] ?? claim),
  );
  const faceRows = h("div.face-rows");
  const chosen = h("output.unseen", { id: "chosen" });

  /** The row for a claim's first or second face. The second depends on the first. */
  function faceRow(group, part) {
    const agrees = ({ hand, faces }) =>
      hand === claim.hand && (!part || faces[0] === claim.faces[0]);
    const options = claims.filter(agrees);
    const chooseFace = (face) => {
      choose(options.find(({ faces }) => faces[part] === face));
      faceRows.children[part].querySelector(":checked").focus();
    };
    const open = options.map(({ faces }) => faces[part]);
    const legend = t(`game.group.${group}`);
    return facePicker(legend, open, claim.faces[part], chooseFace, { keys: part === 0 });
  }

  function choose(next) {
    claim = next;
    const { parts, dice } = words.HANDS[claim.hand];
    const fixed = dice(...claim.faces).map((face) => die(face));
    handMenu.value = claim.hand;
    ladder.limit(claims.indexOf(claim), 0, claims.length - 1);
    fill(chosen, words.wager(claim));
    fill(faceRows, parts.map(faceRow));
    if (!parts.length) {
      const note = h("p.muted", t("turn.about_runt"));
      fill(faceRows, fixed.length ? picture("span.dice", words.wager(claim), fixed) : note);
    }
  }
  choose(claims[0]);

  return {
    fields: [ladder.element, faceRows, chosen],
    confirm: confirmButton(t("turn.claim"), "C", () => play({ move: "claim", ...claim })),
  };
}
