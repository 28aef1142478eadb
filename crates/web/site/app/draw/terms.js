// Rules in a few words.

import { t } from "../text/text.js";
import { EXTRAS, SYMBOLS } from "./numbers.js";

/**
 * What is to be done with the cards, and how the rules differ from the classic game's.
 * @param {import("../make24.js").Rules} rules
 */
export function terms(rules) {
  const operators = [...rules.operators].map((op) => SYMBOLS[op]);
  const canSplit = rules.operators.includes("/");
  return [
    t(rules.subset ? "terms.subset" : "terms.every_card"),
    operators.length < Object.keys(SYMBOLS).length && t("terms.operators", { operators: operators.join(" ") }),
    !rules.fractions && canSplit && t("terms.no_fractions"),
    !rules.negatives && t("terms.no_negatives"),
    rules.allow?.length && t("terms.extras", { extras: rules.allow.map((extra) => EXTRAS[extra]).join(" ") }),
    rules.inOrder && t("terms.in_order"),
  ].filter(Boolean);
}
