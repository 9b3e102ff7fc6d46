// @ts-check
// Starts the client, or tells a browser that it is too old to. So this file alone is ES5.

(function () {
  // The newest things that the client uses. A browser that has them all has the rest, and the syntax.
  function isNewEnough() {
    return (
      "AbortSignal" in window &&
      typeof AbortSignal.any === "function" &&
      typeof AbortSignal.timeout === "function" &&
      typeof Array.prototype.toSorted === "function" &&
      typeof String.prototype.toWellFormed === "function" &&
      typeof HTMLElement.prototype.showPopover === "function" &&
      "HTMLDialogElement" in window &&
      "ariaBusy" in Element.prototype &&
      CSS.supports("color: light-dark(red, red)") &&
      CSS.supports("container-type: size") &&
      CSS.supports("selector(&:has(a))")
    );
  }

  /** @param {string} selector */
  function find(selector) {
    return /** @type {HTMLElement} */ (document.querySelector(selector));
  }

  function start() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = String(find("link[rel=modulepreload]").getAttribute("href"));
    document.head.appendChild(script);
  }

  /**
   * @param {string} code
   * @param {{ too_old: string, update: string }} sentences
   */
  function tell(code, sentences) {
    find("#too-old h1").textContent = sentences.too_old;
    find("#too-old p").textContent = sentences.update;
    find("#too-old").lang = code;
    find("#too-old").removeAttribute("hidden");
  }

  /**
   * "zh-hans" for "zh-CN", where the browser can tell.
   * @param {string} tag
   */
  function withScript(tag) {
    try {
      return new Intl.Locale(tag).maximize().baseName.split("-", 2).join("-").toLowerCase();
    } catch (_) {
      return tag;
    }
  }

  /** @param {Record<string, unknown>} languages */
  function browserLanguage(languages) {
    return (navigator.languages || [navigator.language])
      .map(function (tag) {
        var code = tag.toLowerCase();
        if (code in languages) return code;
        return withScript(code) in languages ? withScript(code) : code.split("-")[0];
      })
      .filter(function (code) {
        return code in languages;
      })[0];
  }

  function refuse() {
    var page = JSON.parse(String(find("#catalogues").textContent));
    var code = browserLanguage(page.languages);
    var request = new XMLHttpRequest();
    tell("en", page.english.browser);
    if (!code || code === "en" || !page.languages[code].files.browser) return;
    request.onload = function () {
      if (request.status === 200) tell(code, JSON.parse(request.responseText));
    };
    request.open("GET", page.languages[code].files.browser);
    request.send();
  }

  if (isNewEnough()) start();
  else refuse();
})();
