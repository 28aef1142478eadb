// Cards as they are shown and as they are read aloud.

import { element, svgElement } from "../dom.js";
import { back_svg, card_svg } from "../make24.js";
import { settings } from "../settings.js";
import { t } from "../text/text.js";
import { SYMBOLS, shown } from "./numbers.js";

/** @import { Card } from "../make24.js" */

/** @type {Record<string, string>} */
const SUITS = { spades: "♠", hearts: "♥", diamonds: "♦", clubs: "♣" };
/** No more characters than this can be read on a card. */
const LEGIBLE = 24;
/** The longest line on a tile, in hundredths of its width, and the width of a digit in ems. */
const [LINE, DIGIT] = [76, 0.58];

/** @param {Card} card */
export function cardFace(card) {
  if (card.value.length > LEGIBLE) return tile(`${card.value.slice(0, 6).replace("/", "⁄")}…`, null);
  const suit = settings.face === "cards" && card.suit;
  const src = svgUrl(JSON.parse(card_svg(suit ? card.rank + SUITS[suit] : shown(card.value))).ok);
  const worth = suit && isLettered(card) && element("span", { class: "worth" }, card.value);
  return element("span", { class: "face" }, element("img", { src, alt: "" }), worth);
}

/**
 * A number that was made from cards. It is drawn, and each line given its length, so that it fits
 * whatever the font and the size of the tile.
 * @param {string} value
 * @param {string | null} expression
 */
export function tile(value, expression) {
  const [numer, denom] = shown(value).replace("-", "").split("/");
  const sign = value.startsWith("-") ? SYMBOLS["-"] : "";
  const places = Math.max(numer.length, denom?.length ?? 0) + sign.length;
  const size = Math.min(denom ? 35 : 52, LINE / DIGIT / places);
  const step = size * DIGIT;
  /** @type {(text: string, x: number, y: number) => Element} */
  const line = (text, x, y) =>
    svgElement("text", { x, y, "font-size": size, textLength: text.length * step, lengthAdjust: "spacingAndGlyphs" }, text);

  const [left, middle] = [50 - (places * step) / 2, 50 + (sign.length * step) / 2];
  const bar = { x: left + sign.length * step, y: 49, width: (places - sign.length) * step, height: size / 14 };
  const shapes = denom
    ? [sign && line(sign, left + step / 3, 50 + size / 3), line(numer, middle, 50 - size / 5), svgElement("rect", bar), line(denom, middle, 50 + size)]
    : [line(sign + numer, 50, 50 + size * 0.36)];
  const caption = expression && element("small", {}, shown(expression));
  return element("span", { class: "face tile" }, svgElement("svg", { viewBox: "0 0 100 100" }, ...shapes), caption);
}

/** @param {Card} card */
export function cardName(card) {
  if (card.suit === null || settings.face !== "cards") return shown(card.value);
  const suit = t(`suit.${card.suit}`);
  if (!isLettered(card)) return t("card", { rank: card.value, suit });
  return t("card.worth", { card: t("card", { rank: t(`rank.${card.rank}`), suit }), value: card.value });
}

/** @param {{value: string}[]} cards */
export function valueList(cards) {
  return cards.map((card) => shown(card.value)).join(t("list.separator"));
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
