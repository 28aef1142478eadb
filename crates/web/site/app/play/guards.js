// Guards against input that was meant for something else than the control that it lands on.

import { byId } from "../dom.js";

/** The buttons that have only just appeared. @type {WeakSet<Element>} */
const held = new WeakSet();

/**
 * Makes the buttons in some parts of the page do nothing for a while.
 * @param {string} parts a selector
 * @param {number} millis
 */
export function hold(parts, millis) {
  for (const node of document.querySelectorAll(`:is(${parts}) button`)) {
    if (node.getAttribute("aria-disabled") === "true") continue;
    held.add(node);
    node.setAttribute("aria-disabled", "true");
    setTimeout(() => held.delete(node) && node.removeAttribute("aria-disabled"), millis);
  }
}

export function setUpGuards() {
  const view = byId("play-view");
  const buttonOf = (/** @type {Event} */ event) => /** @type {Element} */ (event.target).closest("button");
  /** What the first click of a double click pressed. @type {Element | null} */
  let pressed = null;
  const guard = (/** @type {MouseEvent} */ event) => {
    const target = buttonOf(event);
    if (event.detail <= 1) pressed = target;
    const isSecondHalf = target !== pressed && target?.closest("#controls, #ending, #summary");
    if (!isSecondHalf && !(target && held.has(target))) return;
    event.stopPropagation();
    event.preventDefault();
  };
  view.addEventListener("click", guard, { capture: true });
}
