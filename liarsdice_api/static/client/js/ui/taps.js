// @ts-check

/** Drops the second half of a double tap if the first has put another control under the finger. */
export function guardDoubleTaps() {
  /** @type {Element | null} */
  let tapped = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const control = /** @type {Element} */ (event.target).closest("button, a, label, dialog");
    if (event.detail < 2) {
      tapped = control;
    } else if (control !== tapped) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}
