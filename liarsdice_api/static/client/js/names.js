// @ts-check

import { t } from "./language.js";
import { h } from "./ui/dom.js";

// The Cyrillic and Greek letters, and the digit, that pass for those of "You" and "Tú".
/** @type {Record<string, string>} */
const LOOKALIKES = { y: "уүγυ", o: "оο0", u: "υսц", t: "тτ" };

/** @param {string} text */
const letters = (text) =>
  text
    .normalize("NFKD")
    .replace(/[^\p{L}\p{N}]|\p{DI}/gu, "")
    .toLowerCase();

/** @param {string} name */
function passesForYou(name) {
  const places = [...letters(t("game.you"))].map((own) => `[${own}${LOOKALIKES[own] ?? ""}]`);
  return new RegExp(`^${places.join("")}$`, "u").test(letters(name));
}

/**
 * What a seat or a row of a board is called. "You" is what the page calls its reader, so a player
 * of that name is set apart.
 * @param {{ name: string | null, label?: string | null }} player
 */
export function nameOf({ name, label }) {
  const called = label ?? name;
  if (called === null) return t("game.former_player");
  return passesForYou(called) ? t("game.player_called", { name: called }) : called;
}

/**
 * A name that may be cut short to fit, but never loses the number that tells it from its twin.
 * @param {{ name: string | null, label?: string | null }} player
 */
export function nameTag(player) {
  const { name, label } = player;
  if (!name || !label || label === name) return h("span.name", nameOf(player));
  return h("span.name.numbered", h("span", name), label.slice(name.length));
}
