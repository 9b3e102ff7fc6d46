// @ts-check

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
