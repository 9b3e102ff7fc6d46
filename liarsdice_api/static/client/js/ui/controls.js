import { inLanguage, t } from "../language.js";
import { fill, h, sprite } from "./dom.js";

let groups = 0;

/** Runs an action unless the element is still busy with the last. Disabling it would drop focus. */
export async function whileBusy(element, action) {
  if (element.ariaBusy === "true") return;
  element.ariaBusy = "true";
  try {
    await action();
  } finally {
    element.ariaBusy = null;
  }
}

/** `look` is a class, `key` a shortcut at the table, and the rest are attributes. */
export function button(label, action, { look = "plain", key, ...attributes } = {}) {
  const onclick = (event) => whileBusy(event.currentTarget, action);
  return h(
    `button.button.${look}`,
    { type: "button", onclick, "aria-keyshortcuts": key, ...attributes },
    label,
  );
}

export function sheetLink(address, selector = "a.button.plain") {
  return h(selector, { href: inLanguage(address), target: "_blank" }, t("game.rule_sheet"));
}

export const submit = (label, look = "plain") => h(`button.button.${look}`, label);

/** A form that shows, in place, why the server refused what was entered. */
export function form(action, ...children) {
  const refusal = h("p.refusal", { role: "alert" });
  const send = async () => {
    fill(refusal);
    try {
      await action(Object.fromEntries(new FormData(element)));
    } catch (error) {
      if (![400, 404, 409, 429].includes(error.status) && error.code !== "forbidden") throw error;
      fill(refusal, error.message);
    }
  };
  const onsubmit = (event) => {
    event.preventDefault();
    return whileBusy(element, send);
  };
  const element = h("form.stack", { onsubmit }, children, refusal);
  return element;
}

/** For `.catch`, in a form with two fields that the server would refuse in the same words. */
export const aboutField = (label) => (error) => {
  if (error.status === 400) error.message = t("controls.refused", { field: label, reason: error.message });
  throw error;
};

export const field = (label, control) => h("label.field", h("span", label), control);

export function nameField(value, attributes) {
  const input = {
    name: "name",
    value,
    autocomplete: "nickname",
    placeholder: t("controls.optional"),
  };
  return field(t("controls.your_name"), h("input", { ...input, ...attributes }));
}

export function codeField(label) {
  const typing = { autocomplete: "off", autocapitalize: "characters", spellcheck: "false" };
  const input = { name: "code", required: true, placeholder: "ABCD-EFGH-JKMN", ...typing };
  return field(label, h("input", input));
}

/** `options` are `[value, label]` pairs, here and in `choices`. */
export function select(options, chosen, choose, attributes) {
  const onchange = (event) => choose(options[event.target.selectedIndex][0]);
  return h(
    "select",
    { onchange, ...attributes },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** A row of radio buttons. An option's third item holds attributes for its input. */
export function choices(legend, options, chosen, choose, look = "segments") {
  const name = `choice-${++groups}`;
  const option = ([value, label, attributes]) => {
    const state = { value, checked: value === chosen, onchange: () => choose(value) };
    return h("label", h("input", { type: "radio", name, ...state, ...attributes }), label);
  };
  return h(`fieldset.choices.${look}`, h("legend", legend), h("div", options.map(option)));
}

/** Minus and plus around `middle`. `limit` says which of them can still be pressed. */
export function stepper(middle, [lessLabel, moreLabel], step, icons = ["minus", "plus"]) {
  const end = (icon, label, key, by) =>
    button(sprite(icon), () => step(by), { look: "round", key, "aria-label": label });
  const [less, more] = [end(icons[0], lessLabel, "-", -1), end(icons[1], moreLabel, "Plus =", 1)];
  return {
    element: h("div.stepper", less, middle, more),
    limit(value, least, most) {
      less.ariaDisabled = String(value <= least);
      more.ariaDisabled = String(value >= most);
    },
  };
}

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
