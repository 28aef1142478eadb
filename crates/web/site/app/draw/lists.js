// Lists that can be long.

import { button, element } from "../dom.js";
import { t, word } from "../text/text.js";
import { number, shown, stepList } from "./numbers.js";

/** @import { Solution } from "../types.js" */

const PAGE = 50;

/** @param {Solution[]} solutions */
export function solutionList(solutions) {
  return pagedList("solutions", solutions, (solution) => element("li", {}, ...worked(solution)));
}

/** @param {Solution} solution */
export function worked({ expression, value, idea, steps, lines }) {
  return [
    element("p", { class: "expression" }, `${shown(expression)} = `, number(value)),
    idea && element("p", { class: "idea" }, shown(word(idea))),
    stepList(lines ?? steps),
  ];
}

/**
 * A list that draws a page of items at a time, since a hand can have tens of thousands of solutions.
 * @template T
 * @param {string} className
 * @param {T[]} items
 * @param {(item: T) => HTMLLIElement} draw
 */
export function pagedList(className, items, draw) {
  const list = element("ol", { class: className });
  const more = button("", () => extend()?.focus(), { class: "more" });

  /** Returns the first new row, where a keyboard should carry on. */
  function extend() {
    const rows = items.slice(list.children.length, list.children.length + PAGE).map(draw);
    list.append(...rows);
    const count = items.length - list.children.length;
    more.textContent = t("more", { count });
    more.hidden = count === 0;
    rows[0]?.setAttribute("tabindex", "-1");
    return rows[0];
  }

  extend();
  return element("div", {}, list, more);
}
