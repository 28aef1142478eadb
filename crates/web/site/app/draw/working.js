// The calculator's working, as it stands in an exercise book.

import { element } from "../dom.js";

/** @import { Piece, WorkingLine } from "../api.js" */

/**
 * @param {WorkingLine[]} lines
 * @param {boolean} isValue whether `=` joins the lines, as it does not those of a comparison
 */
export function workingList(lines, isValue) {
  const rows = lines.map(({ expression, reason, message, detail = [] }, at) => {
    const sign = element("span", {}, isValue && at > 0 && "=");
    const drawn = element("span", { class: "drawn", "aria-hidden": "true" }, ...pieces(detail));
    const spoken = element("span", { class: "unseen" }, expression);
    return element("li", { "data-reason": reason }, sign, spoken, drawn, at > 0 && element("small", {}, message));
  });
  return element("ol", { class: "working" }, ...rows);
}

/**
 * @param {Piece[]} all
 * @returns {(Node | string)[]}
 */
function pieces(all) {
  return all.map((piece) => {
    // A mixed number stays in one piece.
    if ("text" in piece) return piece.text.replace(/(\d) $/, "$1\u202f");
    if ("fraction" in piece) return span("fraction", ...piece.fraction.map((part) => element("span", {}, ...pieces(part))));
    if ("brackets" in piece) return span(isTall(piece.brackets) ? "tall" : "", span("bracket", "("), ...pieces(piece.brackets), span("bracket", ")"));
    if ("raised" in piece) return element("sup", {}, ...pieces(piece.raised));
    if ("root" in piece) return span(isTall(piece.root) ? "root tall" : "root", span("bracket", "√"), span("radicand", ...pieces(piece.root)));
    if ("period" in piece) return span("period", piece.period);
    return span("cancelled", element("s", {}, piece.cancelled[0]), element("b", {}, piece.cancelled[1]));
  });
}

/**
 * @param {Piece[]} all
 * @returns {boolean}
 */
function isTall(all) {
  return all.some((piece) => "fraction" in piece || ("brackets" in piece && isTall(piece.brackets)) || ("root" in piece && isTall(piece.root)));
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function span(className, ...children) {
  return element("span", { class: className }, ...children);
}
