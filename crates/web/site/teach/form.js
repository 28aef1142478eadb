// The teacher's choices: a form on the screen, and the query of a link everywhere else.

import { byId, element, fill } from "../app/dom.js";
import { teach_topics } from "../app/make24.js";
import { Picker } from "../app/picker.js";
import { t } from "../app/text/text.js";

/** @typedef {"print" | "class" | "board"} View */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

export const form = byId("choices", HTMLFormElement);
const controls = /** @type {Control[]} */ ([...form.querySelectorAll("[name]")]);
const picker = new Picker(byId("picker"), { onChange: () => form.dispatchEvent(new Event("input")) });

/** A page of puzzles, two of cards, and a quarter of an hour. @type {Record<string, string>} */
const USUAL_COUNT = { worksheets: "12", cards: "18", class: "10" };
const MOST_TEAMS = 6;
/** The words of `data-for` that only one view can choose. @type {Record<string, View>} */
const VIEW_OF = { print: "print", worksheets: "print", cards: "print", deck: "print", class: "class", board: "board" };

/** What the form was last arranged for. */
let product = "worksheets";

/** @param {string} name */
export function control(name) {
  return /** @type {Control} */ (form.elements.namedItem(name));
}

/** Words the parts of the form that are not in the page's HTML. */
export function wordForm() {
  /** @type {import("../app/make24.js").Topics} */
  const { techniques, chapters } = JSON.parse(teach_topics(document.documentElement.lang));
  const lists = { technique: [["", t("teach.technique.any")], ...techniques], chapter: chapters.map((title, at) => [`${at + 1}`, `${at + 1}. ${title}`]) };
  for (const [name, options] of Object.entries(lists)) {
    const chosen = control(name).value;
    fill(control(name), ...options.map(([value, title]) => element("option", { value }, title)));
    if (chosen) control(name).value = chosen;
  }
  picker.show(picker.fields);
}

export function shuffle() {
  // Short enough to copy from the foot of a page.
  control("seed").value = String(1000 + Math.floor(Math.random() * 99_000));
}

/**
 * Shows each fieldset whose `data-for` names something that is chosen, and disables the others.
 * @param {View} view
 */
export function arrange(view) {
  const wanted = view === "print" ? control("make").value : view;
  if (wanted in USUAL_COUNT) {
    if (control("count").value === USUAL_COUNT[product]) control("count").value = USUAL_COUNT[wanted];
    product = wanted;
  }
  const chosen = [view, wanted, control("source").value];
  for (const part of form.querySelectorAll("fieldset")) {
    part.hidden = part.disabled = part.dataset.for?.split(" ").every((word) => !chosen.includes(word)) ?? false;
  }
  byId("example-label").textContent = t(`teach.example.${control("source").value}`);
}

/** The query for the choices that are on show. */
export function query() {
  return linkOf(controls.filter((field) => field.name !== "source" && !field.matches(":disabled")));
}

/** The same for every choice, of whichever view. */
export function allChoices() {
  return linkOf(controls);
}

/**
 * The version comes last, as in the game's links.
 * @param {Control[]} chosen
 */
function linkOf(chosen) {
  const filled = chosen.filter((field) => !isTickable(field) || field.checked);
  const fields = new URLSearchParams();
  for (const name of new Set(filled.map((field) => field.name))) {
    // Blank lines before a teacher's hands count in the numbers of the lines.
    const tidy = (/** @type {Control} */ { value }) => (name === "own" ? value.trimEnd() : value.trim());
    const value = filled.filter((field) => field.name === name).map(tidy).join(",");
    if (name === "mode") new URLSearchParams(picker.fields).forEach((option, key) => fields.set(key, option));
    else if (value) fields.set(name, value);
  }
  fields.set("v", "1");
  return fields.toString().replace(/%2C/g, ",");
}

/**
 * @param {Control} field
 * @returns {field is HTMLInputElement & {type: "radio" | "checkbox"}}
 */
function isTickable(field) {
  return field.type === "radio" || field.type === "checkbox";
}

/**
 * @param {View} view
 * @param {Element} part
 * @returns {boolean}
 */
function isHiddenFrom(view, part) {
  const group = part.parentElement?.closest("[data-for]");
  if (!(group instanceof HTMLElement)) return false;
  return group.dataset.for?.split(" ").every((word) => (VIEW_OF[word] ?? view) !== view) || isHiddenFrom(view, group);
}

/**
 * Puts a link's choices in the form, and leaves those that only another view has. Whether the link
 * makes sense is for the module to say.
 * @param {string} link
 * @param {View} view
 */
export function restore(link, view) {
  const fields = new URLSearchParams(link);
  const others = new URLSearchParams(linkOf(controls.filter((field) => isHiddenFrom(view, field))));
  for (const [name, value] of others) if (!fields.has(name)) fields.set(name, value);
  form.reset();
  product = "worksheets";
  if (!fields.has("source")) fields.set("source", ["own", "chapter"].find((source) => fields.has(source)) ?? "dealt");
  control("make").value = fields.get("make") ?? product;
  arrange(view);
  picker.show(fields.toString());
  for (const field of controls) {
    const value = fields.get(field.name);
    if (value === null) continue;
    if (isTickable(field)) field.checked = value.split(",").includes(field.value);
    else field.value = value;
  }
  if (!fields.has("seed")) shuffle();
}

/** What is missing from the form or out of range, if anything. */
export function complaint() {
  const active = controls.filter((field) => field.willValidate);
  const wrong = active.find((field) => !field.validity.valid);
  for (const field of active) field.setAttribute("aria-invalid", String(field === wrong));
  if (wrong instanceof HTMLInputElement) {
    const label = wrong.labels?.[0].textContent ?? "";
    return t(wrong.max ? "teach.out_of_range" : "teach.digits_only", { label, min: wrong.min, max: wrong.max });
  }
  const data = new FormData(form);
  if (data.has("own") && lines(String(data.get("own"))).length === 0) return t("teach.no_hands");
  if (lines(String(data.get("teams") ?? "")).length > MOST_TEAMS) return t("teach.many_teams", { max: MOST_TEAMS });
  return data.has("mode") ? picker.complaint() : null;
}

/** @param {string} text */
function lines(text) {
  return text.split("\n").flatMap((line) => line.trim() || []);
}
