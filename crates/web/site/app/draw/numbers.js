// Numbers, steps and times as they are shown.

import { element } from "../dom.js";
import { as_shown } from "../make24.js";
import { t } from "../text/text.js";

/** @import { Step } from "../types.js" */

/** @type {Record<string, string>} */
export const SYMBOLS = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** A sample of each extra that house rules may allow. @type {Record<string, string>} */
export const EXTRAS = { powers: "2³", roots: "√9", factorials: "4!", "double-factorials": "6!!", joining: "44", decimals: ".4", repeating: ".(4)", signs: "−4" };

let edition = "";

/**
 * From now on, shows numbers as a game does: that of decimals has 0.75 for 3/4.
 * @param {string} mode
 */
export function showAs(mode) {
  edition = mode;
}

/** @param {string} text a number, an expression or a sentence */
export function shown(text) {
  return edition ? as_shown(edition, text) : text;
}

/**
 * A number, stacked if it is a fraction.
 * @param {string} value such as "-8/3"
 */
export function number(value) {
  const [, sign, numer, denom] = /^(-?)([^/]*)(?:\/(.*))?$/.exec(shown(value)) ?? [];
  const minus = sign && SYMBOLS["-"];
  if (denom === undefined) return element("span", { class: "number" }, minus + numer);
  const bar = element("span", { class: "unseen" }, "/");
  const parts = [element("span", {}, numer), bar, element("span", {}, denom)];
  return element("span", { class: "number stacked" }, minus, element("span", { class: "fraction" }, ...parts));
}

/** @param {Step} step */
export function stepLine({ left, op, right, result }) {
  const second = right.startsWith("-") ? element("span", {}, "(", number(right), ")") : number(right);
  return element("span", { class: "step" }, number(left), ` ${SYMBOLS[op]} `, second, " = ", number(result));
}

/** @param {(Step | string)[]} steps */
export function stepItems(steps) {
  return steps.map((step) => element("li", {}, typeof step === "string" ? step : stepLine(step)));
}

/** @param {(Step | string)[]} steps */
export function stepList(steps) {
  return element("ol", { class: "steps" }, ...stepItems(steps));
}

/** @param {number} count from 1 to 3 */
export function dots(count) {
  const marks = [1, 2, 3].map((dot) => element("i", dot <= count ? { class: "full" } : {}));
  return element("span", { class: "dots", role: "img", "aria-label": t(`dots.${count}`) }, ...marks);
}

/** @param {number} millis */
export function minutesAndSeconds(millis) {
  const seconds = Math.floor(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A time to the tenth of a second, which is what decides a race: 8.4 s, or 1:08.4.
 * @param {number} millis
 */
export function tenths(millis) {
  const tenth = Math.floor(millis / 100) % 10;
  return millis < 60_000 ? t("seconds", { count: `${Math.floor(millis / 1000)}.${tenth}` }) : `${minutesAndSeconds(millis)}.${tenth}`;
}
