// What the solver has found so far.

import { button, byId, element, fill } from "../dom.js";
import { solutionList, worked } from "../draw/lists.js";
import { dots } from "../draw/numbers.js";
import { share } from "../share.js";
import { t, word } from "../text/text.js";

/** @import { Posed, RateReply } from "../api.js" */
/** @import { Message, Solution } from "../types.js" */

/**
 * @typedef {object} Findings
 * @property {"idle" | "searching" | "cancelled" | "stopped" | "done"} state
 * @property {Posed} [puzzle]
 * @property {Solution[]} [solutions] absent until it is known whether there are any
 * @property {boolean} [isOnlyOne] whether no more than one solution was looked for
 * @property {Solution | null} [nearest]
 * @property {RateReply} [rating]
 * @property {Message} [error] why the search stopped
 */

/** @param {Findings} findings */
export function drawFindings(findings) {
  const { state, puzzle, solutions = [], nearest, rating, error } = findings;
  const status = byId("solve-status");
  status.className = state === "searching" ? "busy" : state;
  byId("solve-results").classList.toggle("idle", state === "idle");
  fill(status, headline(findings));
  byId("cancel").hidden = state !== "searching";

  const isProved = findings.solutions?.length === 0;
  const partial = solutions.length > 0 && (state === "cancelled" || state === "stopped");
  fill(
    byId("findings"),
    // A proof that there is no solution stands, whatever becomes of the search for the nearest value.
    isProved && (state === "stopped" || state === "cancelled") && element("p", { class: "muted" }, t("solve.no_nearest")),
    !isProved && error && element("div", { class: "problem" }, element("p", {}, word(error))),
    partial && element("p", { class: "muted" }, t("solve.partial")),
    rating && ratingBox(rating),
    puzzle && links(puzzle),
    ...(nearest ? [element("h2", {}, t("solve.nearest")), ...worked(nearest)] : []),
    solutions.length > 0 && solutionList(solutions),
  );
}

/** @param {Findings} findings */
function headline({ state, solutions, isOnlyOne, error }) {
  if (error?.code === "error.search_bounds") return t("solve.not_found");
  if (solutions?.length === 0) return t("solve.unsolvable");
  if (isOnlyOne) return t("solve.solvable");
  if (solutions && state === "done") return t("solutions", { count: solutions.length });
  return t(solutions && state === "searching" ? "solve.searching_all" : `solve.${state}`);
}

/** @param {RateReply} rating */
function ratingBox({ dots: count, difficulty, calibrated, reasons = [] }) {
  if (count === null || difficulty === null) return null;
  const percentile = calibrated ? Math.min(Math.max(Math.floor(difficulty), 1), 99) : null;
  const rank = percentile !== null && element("li", {}, t("rating.percentile", { percentile }));
  return element(
    "div",
    { class: "rating" },
    element("p", {}, dots(count), element("span", { "aria-hidden": "true" }, t(`dots.${count}`))),
    element("ul", {}, ...reasons.map(({ detail }) => element("li", {}, detail && word(detail))), rank),
    percentile === null && element("p", { class: "muted" }, t("rating.estimate")),
  );
}

/** @param {Posed} puzzle */
function links({ link, playable }) {
  const play = playable && element("a", { class: "button", href: `#play?${link}` }, t("solve.play"));
  return element("div", { class: "chips" }, play, button(t("share"), () => share("hand", `solve?${link}`)));
}
