// The calculator view.

import { Background } from "./background.js";
import { announce, button, byId, element, fill } from "./dom.js";
import { number, stepList } from "./draw/numbers.js";
import { showProblem } from "./draw/problem.js";
import { t, word } from "./text/text.js";

/** @import { CalculateReply, Forms, Value } from "./api.js" */
/** @import { Message, Reply } from "./types.js" */

const EXAMPLES = ["1/3 + 4/5", "8 ÷ (3 − 8 ÷ 3)", "0.1 + 0.2", "1½ × 0.1(6)", "22/7", "-1&2|15", "√8 × 2^(1/2)", "5!"];
/** What a phone's keyboard hides. */
const SIGNS = [..."+−×÷()^√!"];
/** The most characters of a decimal that fit beside the fraction. */
const SHORT = 14;
/** Longer working is no help to a reader. */
const MOST_STEPS = 50;

const input = byId("expression", HTMLInputElement);
const background = new Background();

/** The result of each way to read the input, the likeliest first. @type {CalculateReply[]} */
let readings = [];
let chosen = 0;
/** @type {Message | null} */
let problem = null;
let busy = false;

export const view = { draw };

/** @returns {Promise<void>} */
async function calculate() {
  // Keystrokes wait for the worker and do not cancel it: starting another takes longer than a sum.
  if (busy) return;
  busy = true;
  const text = input.value;
  const reply = text.trim() === "" ? null : await ask(text);
  // In 2/3 ÷ 4/5 a pupil means two fractions, and a program three divisions.
  const atSchool = reply?.ok?.detail?.notes.find((note) => note.code === "note.two_divisions")?.args.other;
  const other = atSchool ? await ask(atSchool) : null;
  busy = false;
  if (text !== input.value) return calculate();
  readings = [other?.ok ?? [], reply?.ok ?? []].flat();
  chosen = 0;
  problem = reply?.error ?? null;
  draw();
}

/**
 * @param {string} text
 * @returns {Promise<Reply<CalculateReply>>}
 */
function ask(text) {
  return background.run("calculate", [text, { steps: true, places: 10 }]);
}

function draw() {
  const [panel, result] = [byId("calculation"), readings[chosen]];
  showProblem(byId("calculator-error"), input, problem);
  byId("readings").hidden = readings.length < 2;
  fill(byId("readings"), ...readings.map(readingButton));
  if (!result) return fill(panel, element("p", { class: "muted" }, t("calculator.idle")));

  const [steps, notes] = [result.detail?.working ?? result.detail?.steps ?? [], result.detail?.notes ?? []];
  const isWorked = steps.length > 1 && steps.length <= MOST_STEPS;
  const working = isWorked ? [element("h2", {}, t("calculator.steps")), stepList(steps)] : [];
  const remarks = notes.map((note) => element("p", { class: "muted" }, word(note)));
  if ("holds" in result) {
    const { holds, values, relations } = result;
    const claim = values.flatMap((value, index) => [exact(value), element("span", {}, relations[index] ?? (holds ? "✓" : "✗"))]);
    return fill(panel, element("p", { class: "felt value" }, ...claim), ...remarks, ...working);
  }
  fill(panel, headline(result), ...remarks, formList(result), ...working);
  announce(`= ${result.school?.fraction}`);
}

/**
 * @param {CalculateReply} reading
 * @param {number} at
 */
function readingButton(reading, at) {
  const value = "holds" in reading ? (reading.holds ? "✓" : "✗") : exact(reading.school?.fraction ?? "");
  const label = [element("small", {}, t(at === 0 ? "calculator.fractions" : "calculator.divisions")), value];
  const choose = () => {
    chosen = at;
    draw();
    byId(`reading-${at}`).focus();
  };
  return button(label, choose, { id: `reading-${at}`, "aria-pressed": String(at === chosen) });
}

/** @param {string} value a fraction, which is stacked, or a root */
function exact(value) {
  return /^[-\d/]+$/.test(value) ? number(value) : element("span", {}, value);
}

/**
 * The value as it is written on paper: stacked, mixed, and with a bar over the period.
 * @param {Value} value
 */
function headline({ school, decimal, fraction: ratio }) {
  if (!school) return null;
  const { fraction, mixed, repeating } = school;
  if (ratio === null) return element("p", { class: "felt value", "aria-hidden": "true" }, exact(fraction), element("span", {}, `≈ ${decimal}`));
  const shapes = [number(fraction)];
  const [whole, part] = mixed.split(" ");
  if (part) shapes.push(element("span", { class: "number" }, number(whole), " ", number(part)));
  const [head, period = ""] = repeating?.split(/[()]/) ?? [];
  if (head && head !== fraction && head.length + period.length <= SHORT) {
    shapes.push(element("span", {}, head.replace("-", "−"), element("span", { class: "period" }, period)));
  }
  const size = fraction.length > SHORT ? "felt value long" : "felt value";
  // The list below says the same in a way that can be read aloud.
  const equals = () => element("span", {}, "=");
  const parts = shapes.flatMap((shape, index) => (index === 0 ? [shape] : [equals(), shape]));
  return element("p", { class: size, "aria-hidden": "true" }, ...parts);
}

/**
 * The forms that say something new about a value.
 * @param {Value} value
 */
function formList({ school, compact, typeset, fraction, decimal, rounded }) {
  const [isWhole, isFraction] = [fraction?.includes("/") === false, fraction?.includes("/") === true];
  const spelt = (/** @type {keyof Forms} */ form) => [school?.[form], compact?.[form]];
  const rows = {
    read_as: [school?.expression],
    integer: isWhole && [fraction],
    exact: fraction === null && [school?.fraction],
    fraction: isFraction && spelt("fraction"),
    mixed: school?.mixed !== school?.fraction && spelt("mixed"),
    decimal: isFraction && (school?.repeating ? spelt("repeating") : [t("form.too_long")]),
    rounded: rounded && [`≈${decimal}`],
    latex: !isWhole && [typeset?.fraction],
    rpn: [compact?.expression],
  };
  const shown = Object.entries(rows).flatMap(([code, texts]) => (texts ? [formRow(code, texts)] : []));
  return element("dl", { class: "forms" }, ...shown);
}

/**
 * @param {string} code
 * @param {(string | null | undefined)[]} texts
 */
function formRow(code, texts) {
  const spelt = element("dd", {}, ...[...new Set(texts)].map((text) => element("span", {}, text ?? "")));
  return element("div", { "data-form": code }, element("dt", {}, t(`form.${code}`)), spelt);
}

/** @param {string} example */
function tryOut(example) {
  input.value = example;
  calculate();
}

/** @param {string} sign */
function type(sign) {
  input.setRangeText(sign, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.focus();
  calculate();
}

input.addEventListener("input", calculate);
fill(byId("signs"), ...SIGNS.map((sign) => button(sign, () => type(sign))));
fill(byId("examples"), ...EXAMPLES.map((example) => button(example, () => tryOut(example))));
