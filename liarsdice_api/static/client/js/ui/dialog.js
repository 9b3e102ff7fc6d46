import { t } from "../language.js";
import { button } from "./controls.js";
import { h, sprite } from "./dom.js";

export function dialog(title, ...children) {
  const close = () => element.close();
  const element = h(
    "dialog",
    {
      "aria-label": title,
      onclose: () => element.remove(),
      // The contents cover the whole box, so only a click on the backdrop lands on the dialog.
      onclick: (event) => event.target === element && close(),
    },
    h(
      "div.stack",
      h(
        "div.spread",
        h("h2", title),
        button(sprite("cross"), close, { look: "round", "aria-label": t("controls.close") }),
      ),
      children,
    ),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Shows what cannot be shown again, and resolves when the player presses `done`.
 * Nothing else closes it: not Back, Escape, a stray tap or a change of screen.
 */
export async function untilAcknowledged(title, done, ...children) {
  const confirm = button(done, () => element.close("yes"), { look: "primary" });
  const element = h(
    "dialog.lasting",
    { "aria-label": title },
    h("div.stack", h("h2", title), children, confirm),
  );
  const askFirst = (event) => event.preventDefault();
  addEventListener("beforeunload", askFirst);
  document.body.append(element);
  // A page cannot always refuse Escape or a phone's Back, but it can open the dialog again.
  while (element.returnValue !== "yes") {
    element.showModal();
    await new Promise((resolve) => element.addEventListener("close", resolve, { once: true }));
  }
  element.remove();
  removeEventListener("beforeunload", askFirst);
}

export function closeDialogs() {
  for (const open of document.querySelectorAll("dialog:not(.lasting)")) open.close();
}

/** Closes a dialog when `signal` says that what it tells or offers no longer holds. */
export function closeOn(signal, element) {
  if (signal.aborted) element.close();
  const close = () => element.close();
  signal.addEventListener("abort", close);
  element.addEventListener("close", () => signal.removeEventListener("abort", close));
}

/**
 * Asks before something that cannot be undone, and resolves to the answer.
 * If `signal` aborts first, the question is withdrawn and the answer is no.
 * @param {{ alternative?: unknown, signal?: AbortSignal }} [options]
 */
export function confirmed(title, consequence, verb, options = {}) {
  const { alternative, signal } = options;
  const element = dialog(
    title,
    h("p", consequence),
    alternative,
    h(
      "div.actions",
      button(t("controls.cancel"), () => element.close(), { autofocus: true }),
      button(verb, () => element.close("yes"), { look: "danger" }),
    ),
  );
  if (signal) closeOn(signal, element);
  return new Promise((resolve) => {
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}
