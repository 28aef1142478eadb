// Wording in the player's language.

import { phrase as translated } from "../make24.js";
import english from "./en.js";

/** @typedef {Record<string, string | number>} Args */
/** @typedef {Record<string, string>} Phrases */
/** @typedef {(tag: string) => Promise<{default: Phrases}>} Fetch */

/** English is always here, so that a page can at least say that it has failed. */
const loaded = new Map([["en", /** @type {Phrases} */ (english)]]);
/** @type {Fetch[]} */
const fetches = [(tag) => import(`./${tag}.js`)];
let language = "en";

/**
 * Adds the phrases of another page, before any language is loaded.
 * @param {Phrases} inEnglish
 * @param {Fetch} inAnother
 */
export function addPhrases(inEnglish, inAnother) {
  Object.assign(english, inEnglish);
  fetches.push(inAnother);
}

/**
 * Words the page in a language, if that is loaded.
 * @param {string} tag
 */
export function setLanguage(tag) {
  if (!loaded.has(tag)) return false;
  document.documentElement.lang = language = tag;
  translatePage();
  return true;
}

/** @param {string} tag */
export async function loadLanguage(tag) {
  const modules = await Promise.all(fetches.map((fetch) => fetch(tag)));
  loaded.set(tag, Object.assign({}, ...modules.map((module) => module.default)));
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
  const phrases = loaded.get(language) ?? {};
  const phrase = (args.count === 1 && phrases[`${key}.one`]) || phrases[key];
  if (phrase === undefined) throw new Error(`no phrase for ${key}`);
  return complete(phrase, args);
}

/**
 * A phrase of Rust's catalogue that has no blanks, such as the title `technique.make_one`.
 * @param {string} code
 */
export function catalogued(code) {
  return translated(language, code, "{}") ?? "";
}

/**
 * An error, verdict, hint or reason from Rust. A player cannot set options, so any advice about one is left out.
 * @param {import("../types.js").Message} message
 */
export function word({ code, text, args, advice }) {
  const problem = advice?.problem ?? text;
  const translation = language !== "en" && translated(language, code, JSON.stringify({ ...args, english: problem }));
  return translation || asSentence(problem);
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
