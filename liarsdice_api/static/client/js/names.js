// @ts-check

import { h } from "./ui/dom.js";

// With the Cyrillic and Greek letters, and the digit, that pass for these three.
const YOU = /^[yуүγυ][oоο0][uυսц]$/;

/**
 * What a seat or a row of a board is called. "You" is what the page calls its reader, so a player
 * of that name is set apart.
 * @param {{ name: string | null, label?: string | null }} player
 */
export function nameOf({ name, label }) {
  const called = label ?? name;
  if (called === null) return "A former player";
  const letters = called.normalize("NFKC").replace(/[^\p{L}\p{N}]|\p{DI}/gu, "");
  return YOU.test(letters.toLowerCase()) ? `Player “${called}”` : called;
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
