// What a line is made of, as it is shown and as it is read aloud. A number's key is its place in `numbers`.

import { element } from "../dom.js";
import { SYMBOLS, number, shown } from "../draw/numbers.js";
import { t } from "../text/text.js";

/**
 * @param {import("../make24.js").LineMark} mark
 * @param {string[]} numbers
 */
export function drawMark({ key, repeats, place, faulty }, numbers) {
  const value = numbers[Number(key)];
  const node = element("span", { "data-key": key }, value ? number(value) : key !== "gap" && (SYMBOLS[key] ?? key));
  for (const [name, isOn] of Object.entries({ repeats, place, faulty, spaced: key in SYMBOLS })) node.classList.toggle(name, isOn);
  if (value?.startsWith("-")) node.replaceChildren("(", ...node.childNodes, ")");
  return node;
}

/**
 * @param {{key: string, repeats?: boolean}} mark
 * @param {string[]} numbers
 */
export function markName({ key, repeats }, numbers) {
  const value = numbers[Number(key)];
  if (value === undefined) return t(key in SYMBOLS ? `op.${key}` : `key.${key}`);
  return repeats ? t("write.repeating", { value }) : shown(value);
}
