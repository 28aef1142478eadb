// What the map and the table both show of the journey.

import { element } from "../dom.js";
import { catalogued, t } from "../text/text.js";

/** @import { Chapter, Leg } from "../make24.js" */

const MOST = 3;

/** @param {number} count of one hand */
export function stars(count) {
  const marks = Array.from({ length: MOST }, (_, at) => element("i", at < count ? { class: "full" } : {}));
  return element("span", { class: "stars", role: "img", "aria-label": t("stars", { count }) }, ...marks);
}

/**
 * How many stars some chapters have won, out of all that they hold.
 * @param {Chapter[]} chapters
 * @param {boolean} [showsTotal]
 */
export function starCount(chapters, showsTotal = true) {
  const hands = chapters.flatMap((chapter) => chapter.stars);
  const [count, total] = [hands.reduce((sum, won) => sum + won, 0), MOST * hands.length];
  const label = t("stars.of", { count, total });
  return element("span", { class: "stars tally", role: "img", "aria-label": label }, element("i", count ? { class: "full" } : {}), showsTotal ? `${count}/${total}` : String(count));
}

export function starRule() {
  return element("ul", { class: "star-rule" }, ...[3, 2, 1].map((count) => element("li", {}, stars(count), t(`stars.rule.${count}`))));
}

/** @param {Chapter} chapter */
export function title({ code }) {
  return catalogued(`chapter.${code}`);
}

/** @param {Chapter} chapter */
export function tip({ code }) {
  return catalogued(`chapter_tip.${code}`);
}

/**
 * The words on a button that goes on with the journey.
 * @param {Leg} leg
 */
export function onward({ chapter, test }) {
  return t(test ? "learn.to_test" : "learn.to_chapter", { chapter });
}
