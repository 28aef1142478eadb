// The solver's form: cards picked or typed, a target and rules.

import { button, byId, element, fill } from "../dom.js";
import { cardFace } from "../draw/cards.js";
import { presets, read_cards } from "../make24.js";
import { terms } from "../draw/terms.js";
import { changeSettings, settings } from "../settings.js";
import { t, translatePage } from "../text/text.js";

/** @import { Card, PresetChoice, Query } from "../make24.js" */
/** @import { Reply } from "../types.js" */

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

export const form = byId("solve-form");
export const cardsField = byId("solve-cards", HTMLInputElement);
export const targetField = byId("solve-target", HTMLInputElement);

const operators = [...byId("solve-operators").querySelectorAll("input")];
const fractions = byId("solve-fractions", HTMLInputElement);
const negatives = byId("solve-negatives", HTMLInputElement);
const subset = byId("solve-subset", HTMLInputElement);
const extras = [...byId("solve-house").querySelectorAll("input")].filter((box) => !box.id);
const inOrder = byId("solve-order", HTMLInputElement);
const courts = byId("solve-courts", HTMLInputElement);

/** @returns {Query} */
export function readForm() {
  const rules = {
    operators: operators.map((box) => (box.checked ? box.value : "")).join(""),
    fractions: fractions.checked,
    negatives: negatives.checked,
    subset: subset.checked,
    allow: extras.filter((box) => box.checked).map((box) => box.value),
    inOrder: inOrder.checked,
  };
  return { cards: cardsField.value, target: targetField.value, rules, courtsAsTen: settings.courtsAsTen };
}

/** @param {Query} query */
export function fillForm({ cards, target, rules }) {
  cardsField.value = cards;
  targetField.value = target;
  for (const box of operators) box.checked = rules.operators.includes(box.value);
  fractions.checked = rules.fractions;
  negatives.checked = rules.negatives;
  subset.checked = rules.subset;
  for (const box of extras) box.checked = rules.allow?.includes(box.value) ?? false;
  inOrder.checked = rules.inOrder ?? false;
  form.dispatchEvent(new Event("input"));
}

export function drawForm() {
  courts.checked = settings.courtsAsTen;
  // Rules that differ from the usual ones must not be out of sight.
  const changed = terms(readForm().rules).filter((term) => term !== t("terms.every_card"));
  if (courts.checked) changed.push(t("settings.courts_as_ten"));
  fill(byId("solve-terms"), changed.length > 0 && ` · ${changed.join(" · ")}`);

  /** @type {Reply<Card[]>} */
  const { ok: cards } = JSON.parse(read_cards(cardsField.value, settings.courtsAsTen));
  fill(byId("preview"), ...(cards?.map(cardFace) ?? [element("p", {}, t("solve.preview"))]));
}

/** @param {(cards: string[]) => string[]} edit */
function editCards(edit) {
  cardsField.value = edit(cardsField.value.split(/\s+/).filter(Boolean)).join(" ");
  form.dispatchEvent(new Event("input"));
}

courts.addEventListener("input", () => changeSettings({ courtsAsTen: courts.checked }));
byId("picker").prepend(...RANKS.map((rank) => button(rank, () => editCards((cards) => [...cards, rank]))));
byId("unpick").addEventListener("click", () => editCards((cards) => cards.slice(0, -1)));

/** @type {PresetChoice[]} */
const games = JSON.parse(presets());
for (const { name, target, rules } of games) {
  const apply = () => fillForm({ ...readForm(), target: target ?? targetField.value, rules: { ...readForm().rules, ...rules } });
  byId("presets").append(button("", apply, { "data-text": `preset.${name}` }));
}
translatePage();
