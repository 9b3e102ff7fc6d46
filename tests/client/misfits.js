// @ts-check
// A script for a test to evaluate. Its value lists whatever on the page is too small, cut short,
// covered or out of view.

(() => {
  const [FINGER, LEGIBLE, SLACK] = [44, 12, 1];
  const FRAMES = ".button:not(.person), .bubble, .plate, .card, .felt, dialog";
  // A line of Chinese may end after any character.
  const WORDS = /\p{sc=Han}|(?:(?!\p{sc=Han})\p{L})+/gu;
  const faults = new Set();

  /** @type {(part: Element | Range) => DOMRect} */
  const box = (part) => part.getBoundingClientRect();
  /** @type {(element: Element | null) => boolean} */
  const isUnseen = (element) =>
    element !== null &&
    (getComputedStyle(element).clipPath === "inset(50%)" || isUnseen(element.parentElement));
  /** @type {(selector: string) => Element[]} */
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility() && !isUnseen(it));
  /** @type {(element: Element, what: string) => unknown} */
  const fault = ({ localName, className, ariaLabel, textContent }, what) =>
    faults.add(`${localName}.${className} ${what}: ${ariaLabel ?? textContent}`);
  /** @type {(outer: DOMRect, inner: DOMRect) => boolean} */
  const holds = (outer, inner) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) <= SLACK &&
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) <= SLACK;
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2 * SLACK;

  /** @type {(element: Element, text: Text) => void} */
  const checkText = (element, text) => {
    const { fontSize, overflowX } = getComputedStyle(element);
    if (Number.parseFloat(fontSize) < LEGIBLE) fault(element, `has text of ${fontSize}`);
    const isCut = overflowX === "hidden" && element.scrollWidth > element.clientWidth;
    // Between two seats there is no room for a long name, which its plate gives whole.
    if (isCut && !element.matches(".centre .name")) fault(element, "is cut short");
    const frame = box(element.closest(FRAMES) ?? document.body);
    for (const { 0: word, index } of text.data.matchAll(WORDS)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const isBroken = new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      if (isBroken && !element.closest("code")) fault(element, `breaks “${word}”`);
      const { left, right } = box(range);
      if (left < frame.left || right > frame.right) fault(element, "spills out");
    }
  };

  /** @param {HTMLSelectElement} menu */
  const checkMenu = (menu) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(menu);
    const ruler = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d")
    );
    ruler.font = font;
    const padding = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight);
    for (const option of menu.options) {
      const { width } = ruler.measureText(option.text);
      if (width + padding > menu.clientWidth) fault(option, "is cut short");
    }
  };

  /** @param {Element} felt */
  const checkTable = (felt) => {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const part of all(".masthead a, .strip, .dock, .dock .button, .lesson")) {
      if (!holds(screen, box(part))) fault(part, "is out of view");
    }
    const pieces = all(".plate, .stage .dice, .bubble, .centre > *, .react");
    const panels = all(".dock, .lesson");
    for (const [index, piece] of pieces.entries()) {
      if (!holds(box(felt), box(piece))) fault(piece, "is off the felt");
      for (const other of [...pieces.slice(index + 1), ...panels]) {
        if (overlap(box(piece), box(other))) fault(piece, `is under .${other.className}`);
      }
    }
  };

  scrollTo(0, document.documentElement.scrollHeight);
  for (const help of all(".how-to-play")) {
    if (box(help).top < 0) fault(help, "scrolls out of view");
  }
  scrollTo(0, 0);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.add("The page scrolls sideways");
  for (const element of all("body *")) {
    for (const node of element.childNodes) {
      if (node instanceof Text && node.data.trim()) checkText(element, node);
    }
  }
  for (const control of all("a, button, input, select, summary")) {
    const { width, height } = box(control);
    if (Math.round(Math.min(width, height)) < FINGER) fault(control, `is ${width} by ${height}`);
    if (control instanceof HTMLSelectElement) checkMenu(control);
  }
  all(".table .felt").forEach(checkTable);
  return [...faults];
})();
