// Ways to tell the player something from anywhere.

import { t } from "../language.js";
import { fill, h } from "./dom.js";

export const offline = () => t("trouble.offline");

const TOAST_MILLISECONDS = 6000;
const ANNOUNCEMENTS_KEPT = 8;
const troubles = new Map();

export function toast(text) {
  const message = h("p", { popover: "manual" }, text);
  fill(document.getElementById("toast"), message);
  // Only a popover can lie over an open dialog.
  message.showPopover();
  setTimeout(() => message.remove(), TOAST_MILLISECONDS);
  return message;
}

/** A toast that is true only of the screen which is showing, and so goes with it. */
export function toastHere(text) {
  const [message, here] = [toast(text), location.hash];
  // The event may still be on its way from the change that led here.
  const leave = () => location.hash !== here && message.remove();
  addEventListener("hashchange", leave, { signal: AbortSignal.timeout(TOAST_MILLISECONDS) });
  return message;
}

/** Keeps toasts and the banner below what is pinned under the masthead, however that wraps. */
export function keepClearOf(pinned, signal) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty("--pinned", `${pinned.offsetHeight}px`));
  observer.observe(pinned);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    style.removeProperty("--pinned");
  });
}

/** Lines are added, not replaced, so that a screen reader gets through all of a quick run. */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  announcer.append(h("p", text));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild.remove();
}

export function setTitle(text) {
  document.title = text ? t("page.title", { title: text }) : t("page.name");
}

/** The banner stays up until every source of trouble has set its text back to `null`. */
export function setTrouble(source, text) {
  if (text) troubles.set(source, text);
  else troubles.delete(source);
  const banner = document.getElementById("connection");
  const [first = ""] = troubles.values();
  if (banner.textContent !== first) banner.textContent = first;
}

export function watchConnection() {
  addEventListener("offline", () => setTrouble("device", offline()));
  addEventListener("online", () => setTrouble("device", null));
}

/** Copies the text of an element or, where the browser forbids that, selects it. */
export async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    toast(t("controls.copied"));
  } catch {
    getSelection().selectAllChildren(element);
    toast(t("controls.cannot_copy"));
  }
}
