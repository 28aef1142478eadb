// Cards as they are shown and as they are read aloud.

import { element } from "../dom.js";
import { back_svg, card_svg } from "../make24.js";
import { t } from "../text/text.js";
import { number } from "./numbers.js";

/** @import { Card } from "../types.js" */

/** No more characters than this can be read on a card. */
const LEGIBLE = 24;

/** @param {Card} card */
export function cardFace(card) {
  if (card.value.length > LEGIBLE) return tile(`${card.value.slice(0, 6).replace("/", "⁄")}…`, null);
  const src = svgUrl(card_svg(String(card.rank ?? card.value), card.suit ?? ""));
  const worth = isLettered(card) && element("span", { class: "worth" }, card.value);
  return element("span", { class: "face" }, element("img", { src, alt: "" }), worth);
}

/**
 * A number that was made from cards.
 * @param {string} value
 * @param {string | null} expression
 */
export function tile(value, expression) {
  const caption = expression && element("small", {}, expression);
  const node = element("span", { class: "face tile" }, number(value), caption);
  node.style.setProperty("--digits", String(Math.max(...value.split("/").map((part) => part.length))));
  return node;
}

/** @param {Card} card */
export function cardName(card) {
  if (card.suit === null) return card.value;
  const suit = t(`suit.${card.suit}`);
  if (!isLettered(card)) return t("card", { rank: card.value, suit });
  return t("card.worth", { card: t("card", { rank: t(`rank.${card.rank}`), suit }), value: card.value });
}

/** @param {{value: string}[]} cards */
export function valueList(cards) {
  return cards.map((card) => card.value).join(t("list.separator"));
}

/** @param {string} name */
export function backUrl(name) {
  return svgUrl(back_svg(name));
}

/** @param {Card} card */
function isLettered({ rank }) {
  return rank !== null && (rank === 1 || rank > 10);
}

/** @param {string} svg */
function svgUrl(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
