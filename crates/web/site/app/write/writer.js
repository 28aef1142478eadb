// The tapping board: one line, what it is worth so far, and the keys that write it. `Line` decides all three.

import { isDialogOpen } from "../dialog.js";
import { element, fill } from "../dom.js";
import { number, shown } from "../draw/numbers.js";
import { t, word } from "../text/text.js";
import { Keypad } from "./keypad.js";
import { drawMark, markName } from "./marks.js";

/** @import { Card, Line, LineView } from "../make24.js" */

/** A value with more characters would crowd out the line. */
const LEGIBLE = 14;

export class Writer {
  node = element("div", { class: "writer" });
  /** Every key that was pressed since the line began, which is all that it takes to write it again. @type {string[]} */
  pressed = [];
  #marks = element("div", { class: "line", tabindex: "0", role: "img" });
  #value = element("div", { class: "line-value", "aria-hidden": "true" });
  #voice = element("div", { class: "unseen", role: "status" });
  /** @type {{line: Line, view: LineView, keypad: Keypad, enter?: HTMLElement} | null} */
  #now = null;
  #onChange;

  /** @param {(view: LineView) => void} onChange called after each key that has done something */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#marks.addEventListener("click", ({ clientX }) => this.#pointAt(clientX));
    document.addEventListener("keydown", (event) => this.#type(event));
  }

  /** The line as it stands, once one has begun. */
  get view() {
    return this.#now?.view ?? null;
  }

  /**
   * Takes over a line, and frees the one before.
   * @param {Line} line
   * @param {{cards?: Card[], pressed?: string[], enter?: HTMLElement}} options the faces of its numbers, keys to press first, and a button that Enter presses
   */
  start(line, { cards, pressed = [], enter } = {}) {
    this.#now?.line.free();
    this.pressed = pressed.filter((key) => line.press(key));
    /** @type {LineView} */
    const view = JSON.parse(line.view());
    const keypad = new Keypad(view, cards, (key) => this.press(key));
    this.#now = { line, view, keypad, enter };
    if (enter) keypad.node.append(enter);
    fill(this.node, element("div", { class: "line-box" }, this.#marks, this.#value), keypad.node, this.#voice);
    this.draw();
  }

  /** @param {string} key one of the view's `keys`, or `at 3` to go to a place */
  press(key) {
    const now = this.#now;
    if (!now || now.view.wins || !now.line.press(key)) return;
    this.pressed.push(key);
    now.view = JSON.parse(now.line.view());
    this.draw();
    this.#voice.textContent = /^(left|right|at )/.test(key) ? whereabouts(now.view) : reading(now.view);
    this.#onChange(now.view);
  }

  draw() {
    if (!this.#now) return;
    const { view, keypad } = this.#now;
    const marks = view.marks.map((mark) => drawMark(mark, view.numbers));
    const cursor = view.hasPlaces ? marks[view.cursor] : element("span", { class: "caret" });
    if (view.hasPlaces) cursor.classList.add("chosen");
    else marks.splice(view.cursor, 0, cursor);
    fill(this.#marks, ...marks, element("span", { class: "unclosed" }, ")".repeat(view.unclosed)));
    this.#marks.setAttribute("aria-label", reading(view));
    fill(this.#value, ...(view.value === null ? [view.hasPlaces && "= ?"] : worth(view.value)));
    this.node.classList.toggle("wins", view.wins);
    keypad.draw(view.usable);

    // A long line shrinks and then scrolls, so that the keys stay where the fingers are.
    const { style } = this.#marks;
    style.removeProperty("--fit");
    style.setProperty("--fit", String(Math.max(0.6, this.#marks.clientWidth / (this.#marks.scrollWidth || 1))));
    this.#marks.scrollLeft = cursor.offsetLeft - this.#marks.clientWidth / 2;
  }

  /** What keeps the line from winning, in words, once that is worth saying. */
  remark() {
    const view = this.view;
    const has = (/** @type {string} */ keys) => view?.marks.some(({ key }) => keys.includes(key));
    // Whoever is used to two cards at a time reads a line from left to right.
    const mayMisread = has("*/") && has("+-") && !has("(");
    if (view?.problem) return shown(mayMisread ? t("write.precedence", { problem: word(view.problem) }) : word(view.problem));
    if (view?.marks.some((mark) => mark.faulty)) return t("write.misfit");
    if (!view?.isWhole || view.unclosed === 0) return null;
    return view.hasPlaces ? t("write.close_after") : t("write.unclosed", { count: view.unclosed });
  }

  /** @param {number} x */
  #pointAt(x) {
    const boxes = [...this.#marks.querySelectorAll("[data-key]")].map((node) => node.getBoundingClientRect());
    const offsets = boxes.map((box) => x - (box.left + box.right) / 2);
    const gaps = offsets.map((offset, at) => (this.view?.marks[at].place ? Math.abs(offset) : Infinity));
    this.press(`at ${this.view?.hasPlaces ? gaps.indexOf(Math.min(...gaps)) : offsets.filter((offset) => offset > 0).length}`);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const isChord = event.metaKey || event.ctrlKey !== event.altKey; // Both at once are AltGr.
    const isElsewhere = event.defaultPrevented || event.target instanceof HTMLInputElement || isDialogOpen();
    if (!this.#now || this.node.offsetParent === null || isChord || isElsewhere) return;
    const isEnter = event.key === "Enter" && event.target === this.#marks;
    const key = this.#now.keypad.keyFor(event.key, this.#now.view.usable);
    if (!isEnter && key === undefined) return;
    event.preventDefault();
    this.#marks.focus({ preventScroll: true });
    if (key === undefined) this.#now.enter?.click();
    else this.press(key);
  }
}

/** @param {string} value */
function worth(value) {
  if (value.length > LEGIBLE) return [element("small", {}, t("write.long"))];
  return value.startsWith("≈") ? ["≈ ", number(value.slice(1))] : ["= ", number(value)];
}

/** @param {LineView} view */
function reading({ marks, numbers, value }) {
  if (marks.length === 0) return t("write.empty");
  const line = marks.map((mark) => markName(mark, numbers)).join(" ");
  if (value === null) return line;
  return t("write.worth", { line, value: value.length > LEGIBLE ? t("write.long") : shown(value) });
}

/** @param {LineView} view */
function whereabouts({ marks, numbers, cursor, hasPlaces }) {
  const before = marks.slice(0, hasPlaces ? cursor + 1 : cursor).map((mark) => markName(mark, numbers));
  return before.length === 0 ? t("write.at_start") : t(hasPlaces ? "write.at_place" : "write.after", { line: before.join(" ") });
}
