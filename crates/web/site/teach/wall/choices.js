// The part of the form that chooses a board: its digits, and whose it is.

import { digitsForm, thisYear } from "../../app/board/digits.js";
import { byId, element, fill } from "../../app/dom.js";
import { teach_empty_wall } from "../../app/make24.js";
import { control, form } from "../form.js";
import { begunWalls } from "./walls.js";

const box = byId("digits");
// Digits count once they are submitted.
box.addEventListener("input", (event) => event.stopPropagation());

export function drawBoardChoices() {
  control("cards").value ||= [...thisYear()].join(",");
  const chosen = control("cards").value.replace(/\D/g, "");
  const hadFocus = box.contains(document.activeElement);
  fill(box, digitsForm(choose, chosen, [...begunWalls().map(({ digits }) => digits), chosen].filter(Boolean)));
  if (hadFocus) /** @type {HTMLElement | null} */ (box.querySelector("[aria-pressed=true]"))?.focus();
  const classes = new Set(begunWalls().flatMap(({ className }) => className || []));
  fill(byId("classes"), ...[...classes].map((name) => element("option", { value: name })));
}

/** @param {string} text */
function choose(text) {
  const { ok, error } = JSON.parse(teach_empty_wall(`cards=${encodeURIComponent(text)}&v=1`));
  if (error) return error;
  control("cards").value = [...ok.digits].join(",");
  drawBoardChoices();
  form.dispatchEvent(new Event("input"));
  return null;
}
