// The options of a mode: controls that start from the fields of a link, and give them back.

import { button, element } from "../dom.js";
import { EXTRAS, SYMBOLS } from "../draw/numbers.js";
import { t } from "../text/text.js";

/** @typedef {{node: HTMLElement, read: () => string[]}} Options */

const OPERATORS = { add: "+", sub: "-", mul: "*", div: "/" };
/** Whether each is allowed in the classic game. */
const SWITCHES = { fractions: true, negatives: true, subset: false };
const LARGEST = 9999;

/**
 * A row of which one is chosen.
 * @param {string} field
 * @param {string} title
 * @param {string[]} values the empty one leaves the field out
 * @param {string} chosen
 * @param {string} [unset] the caption of the empty value
 * @returns {Options}
 */
export function chips(field, title, values, chosen, unset = "") {
  const choose = (/** @type {string} */ value) => {
    chosen = value;
    buttons.forEach((each, at) => each.setAttribute("aria-pressed", String(values[at] === chosen)));
    node.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const buttons = values.map((value) => button(value || unset, () => choose(value), { [`data-${field}`]: value, "aria-pressed": String(value === chosen) }));
  const node = element("div", { class: "option", role: "group", "aria-label": title }, title, element("div", { class: "chips" }, ...buttons));
  return { node, read: () => (chosen ? [`${field}=${chosen}`] : []) };
}

/**
 * @param {URLSearchParams} link leaves out what is as in the classic game
 * @param {boolean} hasClock
 * @returns {Options}
 */
export function customOptions(link, hasClock) {
  const [lowest, highest = lowest] = (link.get("values") ?? "1..13").split("..");
  const [first, last = ""] = (link.get("targets") ?? "24").split("..");
  const ranges = {
    size: [numberField("size", t("cards"), link.get("size") ?? "4", { min: "2", max: "6", required: "" })],
    values: [numberField("lowest", t("custom.lowest"), lowest, { required: "" }), numberField("highest", t("custom.highest"), highest, { required: "" })],
    targets: [numberField("from", t("solve.target"), first, { required: "" }), numberField("to", t("custom.up_to"), last)],
    clock: hasClock ? [numberField("clock", t("custom.seconds"), link.get("clock")?.replace(/\D/g, "") ?? "", { min: "1", max: "3600", placeholder: "∞" })] : [],
  };
  const listed = (/** @type {string} */ field, /** @type {string} */ name) => link.get(field)?.split(",").includes(name);
  const operators = Object.entries(OPERATORS).map(([name, op]) => {
    const sign = element("span", { "aria-hidden": "true" }, SYMBOLS[op]);
    return element("label", {}, tickBox("ops", name, listed("ops", name) ?? true, { "aria-label": t(`op.${op}`) }), sign);
  });
  const switches = Object.entries(SWITCHES).map(([name, usually]) => tick(name, "yes", link.has(name) ? link.get(name) === "yes" : usually, t(`solve.${name}`)));
  const extras = Object.entries(EXTRAS).map(([name, sample]) => tick("allow", name, listed("allow", name) ?? false, t(`house.${name}`), sample));
  const order = tick("order", "yes", link.get("order") === "yes", t("house.in_order"));
  const house = element("details", {}, element("summary", {}, t("house")), ...extras, order);
  house.open = link.has("allow") || link.has("order");

  const node = element(
    "div",
    { class: "custom" },
    element("div", { class: "field-row" }, ...ranges.size, ...ranges.values),
    element("div", { class: "field-row" }, ...ranges.targets, ...ranges.clock),
    element("div", { class: "choices signs", role: "group", "aria-label": t("operators") }, ...operators),
    element("div", {}, ...switches),
    house,
  );
  // A decimal cannot repeat without its point.
  const [decimals, repeating] = ["decimals", "repeating"].map((name) => inputs(house).find(({ value }) => value === name));
  repeating?.addEventListener("input", () => repeating.checked && decimals && (decimals.checked = true));
  decimals?.addEventListener("input", () => !decimals.checked && repeating && (repeating.checked = false));

  const range = (/** @type {HTMLElement[]} */ labels) =>
    labels.flatMap(inputs).map((input) => input.valueAsNumber).filter(Number.isFinite).sort((a, b) => a - b).join("..");
  const read = () => {
    const fields = [
      ...Object.entries(ranges).map(([name, labels]) => [name, range(labels)]),
      ...["ops", "allow", "order"].map((name) => [name, ticked(node, name)]),
      ...Object.keys(SWITCHES).map((name) => [name, ticked(node, name) || "no"]),
    ];
    return fields.filter(([, value]) => value).map((field) => field.join("="));
  };
  return { node, read };
}

/** @param {HTMLElement} box */
export function complaintAbout(box) {
  const fields = inputs(box);
  const wrong = fields.find((field) => !field.validity.valid);
  for (const field of fields) field.setAttribute("aria-invalid", String(field === wrong));
  if (wrong) return t("custom.out_of_range", { label: wrong.parentElement?.textContent ?? "", min: wrong.min, max: wrong.max });
  return fields.length > 0 && !ticked(box, "ops") ? t("custom.no_operators") : null;
}

/**
 * @param {string} field
 * @param {string} caption
 * @param {string} value
 * @param {Record<string, string>} [attributes]
 */
function numberField(field, caption, value, attributes) {
  const input = element("input", { type: "number", "data-field": field, value, min: `-${LARGEST}`, max: `${LARGEST}`, ...attributes });
  return element("label", { class: "grow" }, element("span", { class: "caption" }, caption), input);
}

/**
 * @param {string} field
 * @param {string} value
 * @param {boolean} isTicked
 * @param {string} caption
 * @param {string} [sample]
 */
function tick(field, value, isTicked, caption, sample) {
  return element("label", { class: "tick" }, tickBox(field, value, isTicked), element("span", {}, caption), sample && element("samp", {}, sample));
}

/**
 * @param {string} field
 * @param {string} value
 * @param {boolean} isTicked
 * @param {Record<string, string>} [attributes]
 */
function tickBox(field, value, isTicked, attributes) {
  return element("input", { type: "checkbox", "data-field": field, value, ...(isTicked && { checked: "" }), ...attributes });
}

/**
 * @param {HTMLElement} box
 * @param {string} field
 */
function ticked(box, field) {
  return inputs(box).filter((input) => input.dataset.field === field && input.checked).map((input) => input.value).join(",");
}

/** @param {HTMLElement} box */
function inputs(box) {
  return [...box.querySelectorAll("input")];
}
