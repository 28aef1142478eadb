// The cards and keys that write a line.

import { button, element, fill, svgElement } from "../dom.js";
import { cardFace, cardName } from "../draw/cards.js";
import { SYMBOLS, number } from "../draw/numbers.js";
import { markName } from "./marks.js";

/** @import { Card, LineView } from "../make24.js" */

const EDITING = ["left", "right", "clear", "back"];
const BASIC = [...Object.keys(SYMBOLS), "(", ")"];

/** @type {Record<string, string>} */
const ICONS = {
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  back: "M8 5h13v14H8l-6-7zm4 4l5 6m0-6l-5 6",
};

/** What a computer's keyboard calls the keys whose names differ. @type {Record<string, string>} */
const TYPED = { x: "*", "×": "*", "÷": "/", r: "√", _: "repeat", Backspace: "back", Escape: "clear", ArrowLeft: "left", ArrowRight: "right" };

export class Keypad {
  node = element("div", { class: "keypad" });
  /** They last for a line, so that the focus stays put. @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #numbers;
  #cards;

  /**
   * @param {LineView} view
   * @param {Card[] | undefined} cards without them, numbers are keys like the others, and are typed by value and not by place
   * @param {(key: string) => void} onPress
   */
  constructor({ keys, numbers }, cards, onPress) {
    this.#numbers = numbers;
    this.#cards = cards;
    for (const key of keys) this.#buttons.set(key, button("", () => onPress(key), { "data-key": key }));
    const among = (/** @type {(key: string) => unknown} */ test) => [...this.#buttons].filter(([key]) => test(key)).map(([, node]) => node);
    const hand = among((key) => key in numbers);
    const [basic, editing] = [BASIC, EDITING].map((names) => among((key) => names.includes(key)));
    const extras = [...this.#buttons.values()].filter((node) => ![...hand, ...basic, ...editing].includes(node));

    const slots = cards && counted("slots", hand.map((node) => element("div", { class: "slot" }, node)));
    const rows = cards || hand.length === 0 ? { basic, extras, editing } : { hand, editing, basic, extras };
    fill(this.node, slots, ...Object.entries(rows).map(([name, row]) => row.length > 0 && counted(`keys ${name}`, row)));
  }

  /** @param {string[]} usable */
  draw(usable) {
    for (const [key, node] of this.#buttons) {
      const [card, value] = [this.#cards?.[Number(key)], this.#numbers[Number(key)]];
      const name = card ? cardName(card) : markName({ key }, this.#numbers);
      // A disabled button would drop the focus.
      node.setAttribute("aria-disabled", String(!usable.includes(key)));
      if (node.title === name) continue;
      node.title = name;
      node.setAttribute("aria-label", name);
      if (value) node.dataset.value = value;
      fill(node, card ? cardFace(card) : value ? number(value) : legend(key));
    }
  }

  /**
   * The key that a computer's key stands for, if there is one.
   * @param {string} typed
   * @param {string[]} usable
   */
  keyFor(typed, usable) {
    if (/^\d$/.test(typed) && !this.#cards) return usable.find((key) => this.#numbers[Number(key)] === typed);
    const key = /^\d$/.test(typed) ? String(Number(typed) - 1) : (TYPED[typed] ?? typed);
    return this.#buttons.has(key) ? key : undefined;
  }
}

/**
 * @param {string} className
 * @param {HTMLElement[]} children
 */
function counted(className, children) {
  const node = element("div", { class: className }, ...children);
  node.style.setProperty("--count", String(children.length));
  return node;
}

/** @param {string} key */
function legend(key) {
  if (key in ICONS) return svgElement("svg", { class: "icon", viewBox: "0 0 24 24" }, svgElement("path", { d: ICONS[key] }));
  if (key === "^") return element("i", {}, "x", element("sup", {}, "y"));
  if (key === "repeat") return element("span", {}, ".", element("i", { class: "repeats" }, "x"));
  return SYMBOLS[key] ?? key;
}
