// The choice of a board's digits: this year's, four fours, or any others.

import { today } from "../dates.js";
import { button, element, fill } from "../dom.js";
import { showProblem } from "../draw/problem.js";
import { t } from "../text/text.js";

const FOUR_FOURS = "4444";

export function thisYear() {
  return today().slice(0, 4);
}

/**
 * A form, worded in the language of the moment.
 * @param {(digits: string) => import("../types.js").Message | null} onChoose takes text such as "2030" or "2 0 3 0", or says why not
 * @param {string | null} chosen
 * @param {string[]} begun more digits to offer
 */
export function digitsForm(onChoose, chosen, begun = []) {
  const field = element("input", { name: "digits", inputmode: "numeric", autocomplete: "off", required: "" });
  const problem = element("div", { class: "problem", role: "alert" });
  const choose = (/** @type {string} */ digits) => showProblem(problem, field, onChoose(digits));
  const chip = (/** @type {string} */ digits) =>
    button(digitsName(digits), () => choose(digits), { "data-digits": digits, "aria-pressed": String(digits === chosen) });

  const form = element("form", { class: "digits" });
  const label = element("label", { class: "grow" }, element("span", {}, t("board.other_digits")), field);
  fill(
    form,
    element("div", { class: "chips" }, ...[...new Set([thisYear(), FOUR_FOURS, ...begun])].map(chip)),
    element("div", { class: "field-row" }, label, element("button", { class: "primary" }, t("board.use_digits"))),
    problem,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    choose(field.value);
  });
  return form;
}

/** @param {string} digits */
export function digitsName(digits) {
  if (digits === FOUR_FOURS) return t("board.four_fours");
  return digits === thisYear() ? t("board.year", { year: digits }) : [...digits].join(" ");
}
