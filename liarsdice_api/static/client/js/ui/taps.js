// @ts-check
// A tap is meant for what was there when the finger set off. So a control that has just appeared,
// moved or been uncovered lets no pointer land on it. Keys and screen readers need no pointer.

const CONTROLS = "a, button, label, select, summary, dialog";
// Drawn again in the same place, these mean what they did. The next turn's "Bid" is another bid.
const REDRAWN = "a, label, .person";
// The usual limit of a double click, and less than it takes to read a control and reach for it.
export const SETTLING_MILLISECONDS = 500;
const NUDGE_PIXELS = 8;

/** @typedef {{ control: Element, box: DOMRect, settling?: Animation }} Sighting */

export function guardDoubleTaps() {
  holdBackNewControls();
  dropSlowDoubleClicks();
}

function holdBackNewControls() {
  /** @type {Sighting[]} */
  let seen = [];

  new MutationObserver(() => {
    // Every box is read before any style is changed, so that the page is laid out once.
    const sightings = inReach();
    for (const now of sightings) {
      const before = seen.find((earlier) => isUnchanged(earlier, now));
      const isRedrawnEarly = before?.control !== now.control && isRunning(before?.settling);
      now.settling = !before || isRedrawnEarly ? settle(now.control) : before.settling;
    }
    seen = sightings;
  }).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "hidden"],
  });

  // The player has made these moves, or watched them.
  const follow = () => {
    for (const sighting of seen) sighting.box = sighting.control.getBoundingClientRect();
  };
  for (const type of ["scroll", "resize", "animationend"]) {
    addEventListener(type, follow, { capture: true });
  }
}

/** @returns {Sighting[]} */
function inReach() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  return [...document.querySelectorAll(CONTROLS)]
    .filter((control) => !dialog || dialog.contains(control))
    .map((control) => ({ control, box: control.getBoundingClientRect() }));
}

/**
 * @param {Sighting} before
 * @param {Sighting} now
 */
function isUnchanged(before, { control, box }) {
  const shift = Math.max(
    Math.abs(box.left - before.box.left),
    Math.abs(box.top - before.box.top),
    Math.abs(box.right - before.box.right),
    Math.abs(box.bottom - before.box.bottom),
  );
  if (shift > NUDGE_PIXELS) return false;
  if (control === before.control) return true;
  return control.matches(REDRAWN) && meaning(control) === meaning(before.control);
}

/** @param {Element} control */
function meaning(control) {
  const input = control.querySelector("input");
  return [control.textContent, control.getAttribute("href"), input?.type, input?.value].join();
}

/** @param {Element} control */
const settle = (control) =>
  control.animate({ pointerEvents: ["none", "none"] }, SETTLING_MILLISECONDS);

/** @param {Animation} [animation] */
const isRunning = (animation) => animation?.playState === "running";

/** People with slower hands set their system to count a longer gap as a double click. */
function dropSlowDoubleClicks() {
  /** @type {Element | null} */
  let clicked = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = /** @type {Element} */ (event.target).closest(CONTROLS);
    if (event.detail > 1 && clicked && control !== clicked) {
      event.preventDefault();
      event.stopPropagation();
    }
    clicked = control;
  };
  addEventListener("click", guard, { capture: true });
}
