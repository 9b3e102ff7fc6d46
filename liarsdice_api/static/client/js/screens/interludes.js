// Screens that stand in for another: while it loads, or when it cannot be shown.

import { Problem } from "../api.js";
import { t } from "../language.js";
import { refresh } from "../navigation.js";
import { button } from "../ui/controls.js";
import { h, picture } from "../ui/dom.js";
import { setTitle } from "../ui/notices.js";
import { cup, die } from "../ui/pieces.js";

export function loading() {
  const element = picture("div.loading", t("page.loading"), die(5));
  // It may be on the page before the player's language is.
  element.setAttribute("data-label", "page.loading");
  return element;
}

export function notice(
  title,
  text,
  action = h("a.button.primary", { href: "#/" }, t("trouble.back_to_start")),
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
  const retry = button(t("trouble.try_again"), refresh, { look: "primary" });
  switch (error.code) {
    case "not_found":
      return notice(t("trouble.not_found"), error.message);
    case "banned":
      return notice(t("trouble.banned"), t("trouble.about_ban"), retry);
    case "throttled":
      return notice(t("trouble.too_fast"), error.message, retry);
    default:
      return notice(t("trouble.failed"), error instanceof Problem && error.message, retry);
  }
}
