// What is shown once a round is over.

import { byId, element, fill } from "../dom.js";
import { solutionList, worked } from "../draw/lists.js";
import { t, word } from "../text/text.js";
import { otherSolutions } from "./progress.js";

/** @import { Round } from "../types.js" */

/** @param {Round} round */
export function drawEnding({ ending, target }) {
  const banner = byId("banner");
  byId("controls").hidden = ending !== null;
  byId("ending").hidden = banner.hidden = ending === null;
  if (!ending) return;

  banner.classList.toggle("won", ending.won);
  fill(banner, t(`ending.${ending.code}`), " ", ending.won && element("b", {}, `+${ending.points}`));
  const answer = ending.answer ? [element("h2", {}, t("after.answer")), ...worked(ending.answer)] : [];
  fill(byId("ending-details"), ...answer, ...others(ending.answer !== null, target));
}

/**
 * @param {boolean} answered
 * @param {string} target
 */
function others(answered, target) {
  const { ok: solutions, error } = otherSolutions();
  if (error) return [element("p", { class: "muted" }, word(error))];
  const count = solutions.length;
  if (count > 0) {
    return [element("h2", {}, t(answered ? "after.others" : "solutions", { count })), solutionList(solutions)];
  }
  return [answered ? element("h2", {}, t("after.only")) : element("p", {}, t("after.unsolvable", { target }))];
}
