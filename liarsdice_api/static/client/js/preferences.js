import { recall, remember } from "./storage.js";

const PACES = { relaxed: 1, brisk: 0.5, instant: 0 };

export const theme = () => recall("theme") ?? "auto";
export const pace = () => recall("pace") ?? "relaxed";

/** What the pauses between moves are multiplied by. */
export const paceFactor = () => PACES[pace()] ?? 1;

export function setPace(value) {
  remember("pace", value);
}

export function setTheme(value) {
  remember("theme", value);
  applyTheme();
}

export function applyTheme() {
  document.documentElement.dataset.theme = theme();
}
