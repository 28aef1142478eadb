// An error in something typed, with the place marked.

import { button, element, fill } from "../dom.js";
import { t, word } from "../text/text.js";
import { shown } from "./numbers.js";

/** How many characters to show on either side of the place. */
const CONTEXT = 40;

/**
 * Shows `message` about what `input` holds; null clears it.
 * @param {HTMLElement} box
 * @param {HTMLInputElement} input
 * @param {import("../types.js").Message | null} message
 */
export function showProblem(box, input, message) {
  input.setAttribute("aria-invalid", String(message !== null));
  box.dataset.code = message?.code ?? "";
  if (!message) return fill(box);
  const { span, suggestions } = message;
  const offers = suggestions.map((text) => button(shortened(text), () => retype(input, text)));
  fill(
    box,
    span && excerpt(input.value, span),
    element("p", {}, shown(word(message))),
    offers.length > 0 && element("div", { class: "chips" }, element("span", {}, t("suggestion")), ...offers),
  );
}

/**
 * Puts text in a field as if it had been typed.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
function retype(input, text) {
  input.value = text;
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {string} text
 * @param {[number, number]} span
 */
function excerpt(text, [start, end]) {
  const [before, place, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const lead = before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before;
  return element("samp", {}, lead, element("mark", {}, shortened(place)), shortened(after));
}

/** @param {string} text */
function shortened(text) {
  return text.length > CONTEXT ? `${text.slice(0, CONTEXT)}…` : text;
}
