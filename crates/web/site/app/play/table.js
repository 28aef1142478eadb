// The cards on the table and the operators under them.

import { byId, element, fill } from "../dom.js";
import { cardFace, cardName, tile } from "../draw/cards.js";
import { shown } from "../draw/numbers.js";
import { t } from "../text/text.js";

/** @import { Round } from "../make24.js" */

/** What has been tapped so far of card, operator, card. `op` is a sign or the name of an extra. @typedef {{slot: number, op?: string} | null} Choice */

/** The key of each extra. */
const LEGENDS = { powers: "xʸ", roots: "√", factorials: "x!", "double-factorials": "x!!", joining: "xy", decimals: ".x", repeating: ".(x)", signs: "−x" };

const slots = byId("slots");
byId("undo").before(...Object.entries(LEGENDS).map(([value, legend]) => element("button", { value, "data-label": `house.${value}` }, legend)));

/** @type {HTMLButtonElement[]} */
export const operatorButtons = [...byId("operators").querySelectorAll("button")].filter((node) => node.value);

/** The button in each slot. They last for a round, so that focus stays put. @type {HTMLButtonElement[]} */
export let cardButtons = [];

/**
 * @param {number} count
 * @param {(slot: number) => void} onTap
 */
export function laySlots(count, onTap) {
  cardButtons = Array.from({ length: count }, (_, slot) => {
    const card = element("button");
    card.addEventListener("click", () => onTap(slot));
    return card;
  });
  fill(slots, ...cardButtons.map((card) => element("div", { class: "slot" }, card)));
  slots.style.setProperty("--count", String(count));
  slots.dataset.count = String(count);
  slots.classList.toggle("many", count > 4);
}

/** Shortens each caption that its tile cannot hold, by whole numbers: half of one would be another number. */
export function fitCaptions() {
  for (const caption of slots.querySelectorAll("small")) {
    const words = (caption.dataset.whole ??= caption.textContent ?? "").split(" ");
    caption.textContent = words.join(" ");
    while (words.length > 0 && (caption.scrollHeight > caption.clientHeight + 2 || caption.scrollWidth > caption.clientWidth)) {
      words.pop();
      caption.textContent = [...words, "…"].join(" ");
    }
  }
}

/**
 * @param {Round} round
 * @param {Choice} choice
 * @param {boolean} isOpen whether the cards can be played
 */
export function drawTable(round, choice, isOpen) {
  cardButtons.forEach((node, slot) => {
    const card = round.cards[slot];
    // A finished round shows the cards as they were dealt, to compare with the solutions.
    const pile = round.ending ? { ...card, expression: null } : round.piles.find((each) => each.slot === slot);
    node.hidden = !pile;
    node.disabled = !isOpen;
    node.setAttribute("aria-pressed", String(choice?.slot === slot));
    if (!pile) return;
    const { value, expression } = pile;
    const name = expression === null ? cardName(card) : shown(t("card.made", { value, expression }));
    if (node.getAttribute("aria-label") === name) return;
    node.setAttribute("aria-label", name);
    node.dataset.value = value;
    fill(node, expression === null ? cardFace(card) : tile(value, expression));
  });
  fitCaptions();

  byId("operators").hidden = !isOpen;
  byId("operators").classList.toggle("many", Boolean(round.rules.allow?.length));
  for (const node of operatorButtons) {
    node.hidden = ![...round.rules.operators, ...(round.rules.allow ?? [])].includes(node.value);
    node.setAttribute("aria-pressed", String(choice?.op === node.value));
  }
  byId("undo").setAttribute("aria-disabled", String(round.steps.length === 0));
}
