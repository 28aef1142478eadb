// The squares from 1 to 100, for one player's board and for a class's.

import { button, element, fill } from "../dom.js";
import { t } from "../text/text.js";

/**
 * @typedef {object} Square
 * @property {number | null} [par] the fewest extras; null if the search found nothing, and absent until it has looked
 * @property {string | null} [expression] what has filled it
 * @property {number} [extras] how many that uses
 * @property {string} [name] who filled it
 */

const [SIDE, SQUARES] = [10, 100];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

/** One stop for Tab. The arrow keys move within it. */
export class Grid {
  node = element("div", { class: "hundred", role: "group" });
  #buttons;

  /** @param {(value: number) => void} onPick */
  constructor(onPick) {
    this.#buttons = Array.from({ length: SQUARES }, (_, at) => button("", () => onPick(at + 1), { "data-value": String(at + 1) }));
    fill(this.node, ...this.#buttons);
    this.node.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#buttons[this.#buttons.findIndex((node) => node === event.target) + STEPS[event.key]]?.focus();
    });
    this.node.addEventListener("focusin", ({ target }) => this.#stopAt(target));
  }

  /**
   * @param {Square[]} squares from 1 up
   * @param {number | null} chosen
   */
  draw(squares, chosen) {
    this.node.setAttribute("aria-label", t("board.squares"));
    this.#buttons.forEach((node, at) => {
      const square = squares[at] ?? {};
      const [{ par, expression, name }, atPar] = [square, isAtPar(square)];
      node.className = expression ? (atPar ? "filled at-par" : "filled") : par === null ? "unfound" : "";
      node.setAttribute("aria-pressed", String(chosen === at + 1));
      node.setAttribute("aria-label", [at + 1, ...describe(square)].join(t("list.separator")));
      const corner = atPar ? "★" : par === null ? "?" : par?.toString();
      fill(node, element("b", {}, String(at + 1)), element("small", {}, corner), name && element("span", {}, name));
    });
    if (!this.node.contains(document.activeElement)) this.#stopAt(this.#buttons[(chosen ?? 1) - 1]);
  }

  /** @param {EventTarget | null} stop */
  #stopAt(stop) {
    for (const node of this.#buttons) node.tabIndex = node === stop ? 0 : -1;
  }
}

/**
 * Whether a square is filled as well as the search could, or better.
 * @param {Square} square
 */
export function isAtPar({ par, extras }) {
  return extras !== undefined && par !== undefined && extras <= (par ?? Infinity);
}

/** @param {Square} square */
function describe(square) {
  const { par, expression, name } = square;
  const aim = par === null ? !expression && t("board.unfound") : par !== undefined && t("board.par", { par });
  return [expression ?? t("board.empty"), name, aim, isAtPar(square) && t("board.star")].filter(Boolean);
}
