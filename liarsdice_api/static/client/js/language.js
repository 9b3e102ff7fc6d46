// @ts-check
// The player's language, and sentences in it. docs/languages.md describes the catalogues.

import { recall, remember } from "./storage.js";

/**
 * @typedef {string | Record<string, string>} Entry A sentence, or its forms by plural category.
 * @typedef {Record<string, Record<string, Entry>>} Catalogues By file, and then by name.
 * @typedef {Record<string, string | number | Node>} Values
 * @typedef {{ name: string, files: Record<string, string> }} Offer
 */

const PATIENCE_MILLISECONDS = 8000;
const NAMED_VALUE = /\{(\w+(?::words)?)\}/;
const FULL_WIDTH_STOP = /[。！？][”」]?$/;

/** @type {{ english: Catalogues, languages: Record<string, Offer> }} */
const page = JSON.parse(document.getElementById("catalogues")?.textContent ?? "");

class Language {
  /**
   * @param {string} code
   * @param {Catalogues} catalogues
   */
  constructor(code, catalogues) {
    this.code = code;
    this.entries = new Map(
      Object.entries(catalogues).flatMap(([file, entries]) =>
        Object.entries(entries).map(([name, entry]) => [`${file}.${name}`, entry]),
      ),
    );
    this.locale = String(this.entries.get("language.locale") ?? code);
    this.plurals = new Intl.PluralRules(this.locale);
    this.numbers = new Intl.NumberFormat(this.locale);
  }

  /**
   * @param {string} key
   * @param {Values} values
   * @returns {(string | Node)[]}
   */
  say(key, values) {
    const entry = this.entries.get(key) ?? key;
    const count = Number(values.count ?? Object.values(values).find(Number.isFinite));
    const form =
      typeof entry === "string"
        ? entry
        : (entry[`=${count}`] ?? entry[this.plurals.select(count)] ?? entry.other);
    return form.split(NAMED_VALUE).map((piece, at) => (at % 2 ? this.#fill(piece, values) : piece));
  }

  /**
   * @param {string} place Such as "name" or "count:words".
   * @param {Values} values
   */
  #fill(place, values) {
    const [name, inWords] = place.split(":");
    const value = values[name];
    if (typeof value !== "number") return value;
    return String((inWords && this.entries.get(`numbers.${value}`)) || this.numbers.format(value));
  }
}

const english = new Language("en", page.english);
let current = english;

/**
 * A sentence with elements among its values, as children for `h`. Its plural form is chosen by
 * `count`, or else by the first number.
 * @param {string} key The catalogue's file, a dot, and the sentence's name.
 * @param {Values} values
 */
export function rich(key, values) {
  return (current.entries.has(key) ? current : english).say(key, values);
}

/**
 * A sentence as text. The language can change, so call this when drawing and not on import.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export const t = (key, values = {}) => rich(key, values).join("");

/**
 * The names in a file of the catalogues, in the order that English has them.
 * @param {string} file
 */
export const namesIn = (file) => Object.keys(page.english[file]);

/**
 * Whole sentences, one after another. Any that is absent is left out. A full-width stop needs no
 * space after it.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function paragraph(...sentences) {
  const said = sentences.filter(Boolean).map(String);
  const spaced = said.map((text) => (FULL_WIDTH_STOP.test(text) ? text : `${text} `));
  return spaced.join("").trimEnd();
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [style]
 */
export const numeral = (value, style) => value.toLocaleString(current.locale, style);

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(current.locale).format(items);

/**
 * Numbers read out one by one, such as the faces in a cup.
 * @param {number[]} values
 */
export const numerals = (values) =>
  new Intl.ListFormat(current.locale, { style: "narrow" }).format(values.map(String));

/**
 * @param {string} time
 * @param {Intl.DateTimeFormatOptions} style
 */
export const date = (time, style) => new Date(time).toLocaleString(current.locale, style);

/**
 * @param {string} from
 * @param {string} to
 * @param {Intl.DateTimeFormatOptions} style
 */
export const dateRange = (from, to, style) =>
  new Intl.DateTimeFormat(current.locale, style).formatRange(new Date(from), new Date(to));

/**
 * An address of the API, or of a sheet, that answers in the player's language.
 * @param {string} address
 */
export function inLanguage(address) {
  const url = new URL(address, location.href);
  // The server speaks English unless it is asked not to.
  if (current === english) url.searchParams.delete("lang");
  else url.searchParams.set("lang", current.code);
  return url.href;
}

/** Each language's code, and its name for itself. */
export const languages = () =>
  Object.entries(page.languages).map(([code, { name }]) => [code, name]);

/** @returns {string | null} `null` follows the browser. */
export const languageChoice = () => recall("language");

/** @param {string | null} code */
export const chooseLanguage = (code) => remember("language", code);

/**
 * A tag with its likely script and region: `zh-CN` is `zh-Hans-CN`, and `zh-TW` is `zh-Hant-TW`.
 * @param {string} tag
 */
function likely(tag) {
  try {
    // Some systems pass on a POSIX name, such as `en_US.UTF-8` or `en-US@posix`.
    return new Intl.Locale(tag.replace(/[.@].*/, "").replaceAll("_", "-")).maximize();
  } catch {
    return null;
  }
}

/**
 * Of the catalogues in a tag's language and script: its own, its region's, one of no region, or any.
 * @param {string} tag
 */
function catalogueFor(tag) {
  const asked = likely(tag);
  const readable = Object.keys(page.languages).filter((code) => {
    const offered = likely(code);
    return offered && offered.language === asked?.language && offered.script === asked.script;
  });
  /** @param {string | undefined} region */
  const ofRegion = (region) => readable.find((code) => new Intl.Locale(code).region === region);
  const own = readable.find((code) => code === tag.toLowerCase());
  return own ?? ofRegion(asked?.region) ?? ofRegion(undefined) ?? readable[0];
}

function wanted() {
  const tags = [languageChoice() ?? [], navigator.languages].flat();
  return tags.map(catalogueFor).find(Boolean) ?? english.code;
}

/** @param {string} code */
async function load(code) {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const files = Object.entries(page.languages[code].files).map(async ([file, address]) => [
    file,
    await (await fetch(address, { signal })).json(),
  ]);
  return new Language(code, Object.fromEntries(await Promise.all(files)));
}

/** Takes up the language that is wanted now. If it cannot be fetched, the last one stays. */
export async function adoptLanguage() {
  const code = wanted();
  if (code === current.code) return;
  const loaded = code === english.code ? english : await load(code).catch(() => current);
  if (code !== wanted()) return;
  current = loaded;
  document.documentElement.lang = current.code;
  document.documentElement.dir = t("language.direction");
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  manifest.href = inLanguage(manifest.href);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.getAttribute("data-label") ?? ""));
  }
}
