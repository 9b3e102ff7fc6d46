// Elements are built here and never parsed from markup, so whatever a player types stays text.

const SVG = "http://www.w3.org/2000/svg";

/**
 * `h("a.button", { href }, "Text")`. Attributes are optional: `on…` adds a listener, `vars` sets
 * custom properties, and `classes` adds each class whose value is true.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  return fill(element, rest);
}

function set(element, name, value) {
  if (!isPresent(value)) return;
  if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), value);
  } else if (name === "vars") {
    for (const key in value) element.style.setProperty(`--${key}`, value[key]);
  } else if (name === "classes") {
    element.classList.add(...Object.keys(value).filter((key) => value[key]));
  } else {
    element.setAttribute(name, value === true ? "" : value);
  }
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;

/** Replaces an element's children. Lists are flattened, and `null` and `false` left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** A decoration from the page's sprite sheet. */
export function sprite(name, className = "icon") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${name}`);
  return svg;
}

/** Text for screen readers alone. */
export const unseen = (text) => h("span.unseen", text);

/** Something to look at, which a screen reader hears as `label`. */
export const picture = (selector, label, ...children) =>
  h(selector, { role: "img", "aria-label": label }, children);

export const card = (title, ...children) => h("section.card", h("h2", title), children);
