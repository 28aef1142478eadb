// Turns plain objects into the JSON that the WebAssembly module speaks, and back.

import { requireLoaded } from "./loading.js";
import { ask, card_svg } from "./make24.js";

export { init } from "./loading.js";

/** @import * as api from "./api.js" */

export class Make24Error extends Error {
  /** @param {api.Message} detail */
  constructor(detail) {
    super(detail.text);
    this.name = "Make24Error";
    this.reason = detail.code.slice(detail.code.indexOf(".") + 1);
    this.detail = detail;
  }
}

/** @type {typeof api.solve} */
export const solve = (cards, options) => call("solve", cards, "", options);

/** @type {typeof api.targets} */
export const targets = (cards, options) => call("targets", cards, "", options);

/** @type {typeof api.stats} */
export const stats = (options) => call("stats", "", "", options);

/** @type {typeof api.unsolvable} */
export const unsolvable = (options) => call("unsolvable", "", "", options);

/** @type {typeof api.check} */
export const check = (cards, answer, options) => call("check", cards, answer, options);

/** @type {typeof api.hint} */
export const hint = (cards, options) => call("hint", cards, "", options);

/** @type {typeof api.moves} */
export const moves = (cards, options) => call("moves", cards, "", options);

/** @type {typeof api.rate} */
export const rate = (cards, options) => call("rate", cards, "", options);

/** @type {typeof api.deal} */
export const deal = (options) => call("deal", "", "", { ...options, seed: options?.seed ?? Math.floor(Math.random() * 2 ** 53) });

/** @type {typeof api.calculate} */
export const calculate = (text, options) => call("calculate", "", text, options);

/** @type {typeof api.cardSvg} */
export function cardSvg(card) {
  if (typeof card === "number" && !Number.isSafeInteger(card)) throw new RangeError(`${card} is not an exact number; give a string`);
  return answerOf(() => card_svg(String(card)));
}

/** @param {() => string} binding gives the JSON of a reply */
function answerOf(binding) {
  requireLoaded();
  const { ok, error } = JSON.parse(binding());
  if (error) throw new Make24Error(error);
  return ok;
}

/**
 * @param {string} question
 * @param {api.Cards} cards
 * @param {string} text
 * @param {object} options
 */
function call(question, cards, text, options = {}) {
  if (typeof text !== "string") throw new TypeError(`${question} takes its text as a string`);
  if (typeof options !== "object") throw new TypeError(`${question} takes its options as an object, such as { target: 24 }`);
  const given = renamed(options ?? {}, (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  const ok = answerOf(() => ask(question, JSON.stringify(cards ?? null, exactly), text, JSON.stringify(given, exactly)));
  return forJavaScript(ok, ok.extracted ?? text);
}

/**
 * Keeps JSON from losing a number: it has no big integers, and writes null for what is not finite.
 * @param {string} key
 * @param {unknown} value
 */
function exactly(key, value) {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "number" || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  if (key === "time_limit" && value > 0) return Number.MAX_SAFE_INTEGER;
  throw new RangeError(`${value} is not an exact number; give a bigint or a string`);
}

/**
 * A reply with its keys in camel case, and its places in UTF-16 units in place of bytes of `text`.
 * @param {any} value
 * @param {string} text
 * @returns {any}
 */
function forJavaScript(value, text) {
  if (Array.isArray(value)) return value.map((item) => forJavaScript(item, text));
  // A message is in JavaScript's terms already.
  if (typeof value !== "object" || value === null || "args" in value) return value;
  const units = (/** @type {number} */ end) => new TextDecoder().decode(new TextEncoder().encode(text).subarray(0, end)).length;
  for (const key in value) value[key] = key === "span" ? value.span?.map(units) : forJavaScript(value[key], text);
  return renamed(value, (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
}

/**
 * @param {object} object
 * @param {(key: string) => string} rename
 */
function renamed(object, rename) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [rename(key), value]));
}
