// Wording in the player's language.

import english from "./en.js";
import chineseMessages from "./zh-messages.js";
import chinese from "./zh.js";

/** @typedef {Record<string, string | number>} Args */

let language = "en";

/** @param {string} choice a language tag, or "auto" for the first that the browser asks for */
export function setLanguage(choice) {
  const wanted = choice === "auto" ? navigator.languages.find((tag) => /^(en|zh)\b/.test(tag)) : choice;
  language = wanted?.startsWith("zh") ? "zh-Hans" : "en";
  document.documentElement.lang = language;
  translatePage();
}

/**
 * Adds the phrases of another page.
 * @param {Record<string, string>} inEnglish
 * @param {Record<string, string>} inChinese
 */
export function addPhrases(inEnglish, inChinese) {
  Object.assign(english, inEnglish);
  Object.assign(chinese, inChinese);
}

/** Words every element that names a key in `data-text`, `data-label` or `data-placeholder`. */
export function translatePage() {
  for (const node of document.querySelectorAll("[data-text], [data-label], [data-placeholder]")) {
    const { text, label, placeholder } = /** @type {HTMLElement} */ (node).dataset;
    if (text) node.textContent = t(text);
    if (label) node.setAttribute("aria-label", t(label));
    if (label && node instanceof HTMLButtonElement) node.title = t(label);
    if (placeholder) node.setAttribute("placeholder", t(placeholder));
  }
}

/**
 * One of the site's own phrases. With a `count` of 1, the key's `.one` form wins if it has one.
 * @param {string} key
 * @param {Args} args
 */
export function t(key, args = {}) {
  /** @type {Record<string, string>} */
  const phrases = language === "en" ? english : chinese;
  const phrase = (args.count === 1 && phrases[`${key}.one`]) || phrases[key];
  if (phrase === undefined) throw new Error(`no phrase for ${key}`);
  return complete(phrase, args);
}

/**
 * An error, verdict, hint or reason from Rust, which brings its own English.
 * @param {import("../types.js").Message} message
 */
export function word({ code, text, args }) {
  const translation = language === "en" ? undefined : chineseMessages[code];
  if (translation === undefined) return asSentence(text);
  return typeof translation === "string" ? complete(translation, args) : translation(args);
}

/**
 * The libraries start in lower case and quote with backticks, which suits a terminal.
 * @param {string} text
 */
function asSentence(text) {
  return text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/`([^`]+)`/g, "“$1”");
}

/**
 * @param {string} phrase
 * @param {Args} args
 */
function complete(phrase, args) {
  return phrase.replace(/\{(\w+)\}/g, (_, name) => {
    if (!(name in args)) throw new Error(`no ${name} for "${phrase}"`);
    return String(args[name]);
  });
}
