// The calculator view.

import { Background } from "./background.js";
import { announce, button, byId, element, fill } from "./dom.js";
import { number } from "./draw/numbers.js";
import { showProblem } from "./draw/problem.js";
import { workingList } from "./draw/working.js";
import { t, word } from "./text/text.js";

/** @import { CalculateReply, Comparison, Forms, Value } from "./api.js" */
/** @import { Message, Reply } from "./types.js" */

const EXAMPLES = ["1/3 + 4/5", "2/3 ÷ 4/5", "2 1/4 − 5/6", "3/7 < 2/5", "8 ÷ (3 − 8 ÷ 3)", "0.1 + 0.2", "1½ × 0.1(6)", "22/7", "-1&2|15", "√8 × 2^(1/2)", "5!"];
/** What a phone's keyboard hides. */
const SIGNS = [..."+−×÷/()^√!"];
/** The most characters of a decimal that fit beside the fraction. */
const SHORT = 14;
/** Milliseconds after which a sum shows that it is being worked on. */
const SLOW = 300;
/** Where the tab keeps the input over a reload. */
const KEPT = "make24.calculator";
/** @type {Record<string, string>} */
const RELATIONS = { "<=": "≤", ">=": "≥", "!=": "≠" };

const input = byId("expression", HTMLInputElement);
const background = new Background();

/** The result of each way to read the input, the likeliest first. @type {CalculateReply[]} */
let readings = [];
let chosen = 0;
/** @type {Message | null} */
let problem = null;
/** @type {"idle" | "busy" | "slow"} */
let state = "idle";
/** The last text that was sent to the worker, and the language of its reasons. */
let asked = { text: "", language: "" };

export const view = { draw: update };

/** Draws the result of the input, and first works it out if that has changed. */
function update() {
  const isStale = asked.text !== input.value || asked.language !== document.documentElement.lang;
  // Keystrokes wait for a quick sum and do not cancel it: starting another worker takes longer.
  if (state === "busy") return;
  if (isStale) calculate();
  else draw();
}

async function calculate() {
  const { text, language } = (asked = { text: input.value, language: document.documentElement.lang });
  state = "busy";
  background.cancel();
  const timer = setTimeout(() => {
    [state, readings, problem] = ["slow", [], null];
    update();
  }, SLOW);
  /** @type {Reply<CalculateReply> | null} */
  const reply = text.trim() === "" ? null : await background.run("calculate", [text, { working: true, places: 10, language }]);
  clearTimeout(timer);
  readings = [reply?.ok?.schoolReading ?? [], reply?.ok ?? []].flat();
  [state, chosen, problem] = ["idle", 0, reply?.error ?? null];
  update();
}

function draw() {
  const [panel, result] = [byId("calculation"), readings[chosen]];
  showProblem(byId("calculator-error"), input, problem);
  byId("readings").hidden = readings.length < 2;
  fill(byId("readings"), ...readings.map(readingButton));
  if (state === "slow") {
    announce(t("calculator.busy"));
    return fill(panel, element("div", { class: "verdict" }, element("h2", { class: "busy" }, t("calculator.busy"))));
  }
  if (!result) return fill(panel, element("p", { class: "muted" }, t("calculator.idle")));

  const { working: lines = [], detail } = result;
  const working = lines.length > 1 ? [element("h2", {}, t("calculator.working")), workingList(lines, !("holds" in result))] : [];
  const remarks = (detail?.notes ?? []).map((note) => element("p", { class: "muted" }, word(note)));
  if (lines.length === 0) remarks.push(element("p", { class: "muted" }, t("calculator.too_long")));
  if ("holds" in result) {
    announce(t(`calculator.${result.holds}`));
    return fill(panel, claim(result), ...working, ...remarks);
  }
  fill(panel, headline(result), ...working, ...remarks, formList(result, lines[0]?.expression));
  announce(`= ${result.school?.fraction}`);
}

/** @param {Comparison} comparison */
function claim({ holds, values, relations }) {
  const signs = relations.map((relation) => element("span", {}, RELATIONS[relation] ?? relation));
  return element("p", { class: "felt value" }, ...values.flatMap((value, at) => [exact(value), signs[at]]), verdict(holds));
}

/** @param {boolean} holds */
function verdict(holds) {
  return element("span", { class: "holds" }, element("span", { "aria-hidden": "true" }, holds ? "✓ " : "✗ "), t(`calculator.${holds}`));
}

/**
 * @param {CalculateReply} reading
 * @param {number} at
 */
function readingButton(reading, at) {
  const value = "holds" in reading ? verdict(reading.holds) : exact(reading.school?.fraction ?? "");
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
 * @param {string} [question] the first line of the working
 */
function formList({ school, compact, typeset, fraction, decimal, rounded }, question) {
  const [isWhole, isFraction] = [fraction?.includes("/") === false, fraction?.includes("/") === true];
  const spelt = (/** @type {keyof Forms} */ form) => [school?.[form], compact?.[form]];
  const rows = {
    read_as: [question ?? school?.expression],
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
  edited();
}

/** @param {string} sign */
function type(sign) {
  input.setRangeText(sign, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.focus();
  edited();
}

function edited() {
  withStorage((storage) => storage.setItem(KEPT, input.value));
  update();
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // Where storage is blocked, only a reload is the worse for it.
  }
}

withStorage((storage) => (input.value ||= storage.getItem(KEPT) ?? ""));
input.addEventListener("input", edited);
fill(byId("signs"), ...SIGNS.map((sign) => button(sign, () => type(sign))));
fill(byId("examples"), ...EXAMPLES.map((example) => button(example, () => tryOut(example))));
