// The calculator view.

import { Background } from "./background.js";
import { announce, button, byId, element, fill } from "./dom.js";
import { number, stepList } from "./draw/numbers.js";
import { showProblem } from "./draw/problem.js";
import { t, word } from "./text/text.js";

/** @import { Calculation, Message, Reply } from "./types.js" */

const EXAMPLES = ["1/3 + 4/5", "8 ÷ (3 − 8 ÷ 3)", "0.1 + 0.2", "1½ × 0.1(6)", "22/7", "-1&2|15"];
/** The most characters of a decimal that fit beside the fraction. */
const SHORT = 14;

const input = byId("expression", HTMLInputElement);
const background = new Background();

/** The latest result, which stays on show, faded, while the input is unfinished. @type {Calculation | null} */
let result = null;
/** @type {Message | null} */
let problem = null;
let busy = false;

export const calculatorView = { draw };

/** @returns {Promise<void>} */
async function calculate() {
  // Keystrokes wait for the worker and do not cancel it: starting another takes longer than a sum.
  if (busy) return;
  busy = true;
  const text = input.value;
  /** @type {Reply<Calculation> | null} */
  const reply = text.trim() === "" ? null : await background.run("calculate", text);
  busy = false;
  if (text !== input.value) return calculate();
  result = reply && (reply.ok ?? result);
  problem = reply?.error ?? null;
  draw();
}

function draw() {
  const panel = byId("calculation");
  showProblem(byId("calculator-error"), input, problem);
  panel.classList.toggle("stale", result !== null && problem !== null);
  if (!result) return fill(panel, element("p", { class: "muted" }, t("calculator.idle")));

  const steps = result.steps.length > 1 ? [element("h2", {}, t("calculator.steps")), stepList(result.steps)] : [];
  const notes = result.notes.map((note) => element("p", { class: "muted" }, word(note)));
  const forms = element("dl", { class: "forms" }, ...result.forms.map(formRow));
  fill(panel, headline(result), ...notes, forms, ...steps);
  if (!problem) announce(`= ${result.value}`);
}

/**
 * The value as it is written on paper: stacked, mixed, and with a bar over the period.
 * @param {Calculation} calculation
 */
function headline({ value, mixed, decimal }) {
  const shapes = [number(value)];
  if (mixed) shapes.push(element("span", { class: "number" }, number(mixed.whole), " ", number(mixed.fraction)));
  if (decimal && decimal.head.length + decimal.period.length <= SHORT) {
    const period = element("span", { class: "period" }, decimal.period);
    shapes.push(element("span", {}, decimal.head.replace("-", "−"), period));
  }
  const size = value.length > SHORT ? "felt value long" : "felt value";
  // The list below says the same in a way that can be read aloud.
  const equals = () => element("span", {}, "=");
  const parts = shapes.flatMap((shape, index) => (index === 0 ? [shape] : [equals(), shape]));
  return element("p", { class: size, "aria-hidden": "true" }, ...parts);
}

/** @param {Calculation["forms"][number]} form */
function formRow({ code, spellings }) {
  const texts = spellings.length > 0 ? spellings : [t("form.too_long")];
  const spelt = element("dd", {}, ...texts.map((text) => element("span", {}, text)));
  return element("div", { "data-form": code }, element("dt", {}, t(`form.${code}`)), spelt);
}

/** @param {string} example */
function tryOut(example) {
  input.value = example;
  calculate();
}

input.addEventListener("input", calculate);
fill(byId("examples"), ...EXAMPLES.map((example) => button(example, () => tryOut(example))));
