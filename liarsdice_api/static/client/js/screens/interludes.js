// Screens that stand in for another: while it loads, or when it cannot be shown.

import { Problem } from "../api.js";
import { refresh } from "../navigation.js";
import { button } from "../ui/controls.js";
import { h, picture } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { cup, die } from "../ui/pieces.js";

export const loading = () => picture("div.loading", "Loading", die(5));

export function notice(
  title,
  text,
  action = h("a.button.primary", { href: "#/" }, "Back to the start"),
) {
  setTitle(title);
  return h(
    "div.page",
    h(
      "div.felt.banner",
      h("div.spill", cup(0), die(1), die(2)),
      h("h1", title),
      h("p", text),
      action,
    ),
  );
}

export function failure(error) {
  const retry = button("Try again", refresh, { look: "primary" });
  switch (error.code) {
    case "not_found":
      return notice("Nothing under this cup", error.message);
    case "banned":
      return notice(
        "You have been banned",
        "A moderator has barred this player from the server.",
        retry,
      );
    case "throttled":
      return notice("Not so fast", error.message, retry);
    default:
      return notice("Something went wrong", error instanceof Problem && error.message, retry);
  }
}
