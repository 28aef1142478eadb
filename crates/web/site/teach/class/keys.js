// The keys of the class view. A presenter's clicker sends Page Down, Page Up, B or a full stop for
// its blank screen, and F5 to start a show.

import { element, fill } from "../../app/dom.js";
import { t } from "../../app/text/text.js";

/** Each action's keys, in lower case, and how they are shown. */
const KEYS = {
  forward: { keys: ["arrowright", "arrowdown", "pagedown", " ", "enter"], caps: ["→", "Page Down"] },
  back: { keys: ["arrowleft", "arrowup", "pageup", "backspace"], caps: ["←", "Page Up"] },
  skip: { keys: ["n"], caps: ["N"] },
  pause: { keys: ["p"], caps: ["P"] },
  restart: { keys: ["r"], caps: ["R"] },
  answer: { keys: ["a", "="], caps: ["A"] },
  point: { keys: [], caps: ["1", "…", "6"] },
  blank: { keys: ["b", "."], caps: ["B", "."] },
  code: { keys: ["q"], caps: ["Q"] },
  fullscreen: { keys: ["f", "f5"], caps: ["F", "F5"] },
  help: { keys: ["?", "h"], caps: ["?"] },
  leave: { keys: ["x"], caps: ["X"] },
};

/** @typedef {keyof KEYS} Action */

const ACTIONS = /** @type {Action[]} */ (Object.keys(KEYS));

/** @param {KeyboardEvent} event */
export function actionOf({ key, code, shiftKey }) {
  // By its place, since Shift changes what a digit's key sends. Without Num Lock, the pad has arrows.
  if (/^Digit[1-6]$/.test(code) || (/^Numpad[1-6]$/.test(code) && /^\d$/.test(key))) return "point";
  // A clicker presses the key in that place, whatever the layout puts there.
  if (["KeyB", "Period"].includes(code) && !shiftKey) return "blank";
  const isOtherAlphabet = /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key);
  const name = (isOtherAlphabet ? code.slice(-1) : key).toLowerCase();
  return ACTIONS.find((action) => /** @type {string[]} */ (KEYS[action].keys).includes(name));
}

/** @param {Action} action */
export function keyCap(action) {
  return element("kbd", { "aria-hidden": "true" }, KEYS[action].caps[0]);
}

/** Fills every list of the keys. */
export function drawKeys() {
  const cap = (/** @type {string} */ name) => (name === "…" ? name : element("kbd", {}, name));
  const entry = (/** @type {Action} */ action) =>
    element("div", {}, element("dt", {}, ...KEYS[action].caps.map(cap)), element("dd", {}, t(`teach.key.${action}`)));
  for (const list of document.querySelectorAll(".keys")) fill(list, ...ACTIONS.map(entry));
}
