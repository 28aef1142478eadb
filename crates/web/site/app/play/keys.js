// Keyboard shortcuts on the table.

import { isDialogOpen } from "../dialog.js";
import { byId } from "../dom.js";
import { cardButtons, operatorButtons } from "./table.js";

/** The keys that are not the value of their button. @type {Record<string, string>} */
const TYPED = { x: "*", "^": "powers", r: "roots", "!": "factorials" };

/** @param {() => void} letGo clears the chosen card and operator */
export function setUpKeys(letGo) {
  const view = byId("play-view");

  document.addEventListener("keydown", (event) => {
    if (view.hidden || isDialogOpen()) return;
    // A key held down would press each button that the focus moves to.
    if (event.repeat && (event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement))) return event.preventDefault();
    const chord = event.metaKey || event.ctrlKey || event.altKey;
    if (chord || event.defaultPrevented || event.target instanceof HTMLInputElement || byId("controls").hidden) return;

    const target = shortcut(event.key);
    if (event.key === "Escape") letGo();
    if (!target?.offsetParent) return;
    event.preventDefault();
    target.focus();
    target.click();
  });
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
  return operatorButtons.find((node) => node.value === (TYPED[key] ?? key));
}
