// Keyboard shortcuts on the table, and guards against input that was not meant.

import { isDialogOpen } from "../dialog.js";
import { byId } from "../dom.js";
import { cardButtons, operatorButtons } from "./table.js";

/** @param {() => void} letGo clears the chosen card and operator */
export function setUpKeys(letGo) {
  const view = byId("play-view");

  document.addEventListener("keydown", (event) => {
    if (view.hidden || isDialogOpen()) return;
    // A key held down would press each button that the focus moves to.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const chord = event.metaKey || event.ctrlKey || event.altKey;
    if (chord || event.target instanceof HTMLInputElement || byId("controls").hidden) return;

    const target = shortcut(event.key);
    if (event.key === "Escape") letGo();
    if (!target || target.closest("[hidden]")) return;
    event.preventDefault();
    target.focus();
    target.click();
  });

  // The second half of a double click must not press whatever the first put under the pointer.
  /** @type {Element | null} */
  let pressed = null;
  const guard = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {Element} */ (event.target).closest("button");
    if (event.detail <= 1) pressed = target;
    else if (target !== pressed && target?.closest("#controls, #ending, #summary")) {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  view.addEventListener("click", guard, { capture: true });
}

/**
 * @param {string} key
 * @returns {HTMLElement | undefined}
 */
function shortcut(key) {
  if (key === "Backspace") return byId("undo");
  if (key === "=") return byId("answer");
  if (/^[al]$/i.test(key)) return byId(`buzz-${"al".indexOf(key.toLowerCase())}`);
  if (/^[1-9]$/.test(key)) return cardButtons[Number(key) - 1];
  return operatorButtons.find((node) => node.value === (key === "x" ? "*" : key));
}
