// The solutions of a hand that has ended. A winner may hunt for the others before they are shown.

import { button, byId, element, fill } from "../dom.js";
import { solutionList, worked } from "../draw/lists.js";
import { shown } from "../draw/numbers.js";
import { Line } from "../make24.js";
import { t, word } from "../text/text.js";
import { Writer } from "../write/writer.js";
import { change, game, otherSolutions } from "./progress.js";

/** @import { Child } from "../dom.js" */
/** @import { LineView, Round } from "../make24.js" */
/** @import { Message, Reply, Solution } from "../types.js" */

/** The solutions that the player has not given, which may still be on their way. @type {{key: string, reply?: Reply<Solution[]>} | null} */
let others = null;
/** What a winner has chosen to do about them. @type {"wait" | "hunt" | "show"} */
let choice = "wait";
/** Why the last line was no find, or the key of a phrase. @type {Message | string} */
let remark = "hunt.how";

const writer = new Writer(offer);
const note = element("p", { id: "hunt-note", role: "status" });
const board = element("div", { class: "felt hunt" }, writer.node, note);
// They stay in the page while the rest is drawn again, and so keep the focus.
const [above, below] = [element("div"), element("div")];

export function forgetSolutions() {
  [others, choice] = [null, "wait"];
}

/** @param {Round} round one that has ended */
export async function drawSolutions(round) {
  const key = JSON.stringify([round.link, round.ending, round.found]);
  const asked = (others = others?.key === key ? others : { key });
  if (!board.isConnected) fill(byId("ending-details"), above, board, below);
  if (!asked.reply) {
    draw(round, [element("p", { class: "muted" }, t("solve.searching"))]);
    asked.reply = await otherSolutions(round.quick);
  }
  if (asked !== others) return;
  if (choice === "hunt" && !asked.reply.ok?.length) choice = "show";
  draw(round, rest(asked.reply, round));
}

/**
 * @param {Round} round
 * @param {Child[]} more
 */
function draw({ ending, found }, more) {
  const answer = ending?.answer;
  board.hidden = choice !== "hunt";
  fill(above, ...(answer ? [heading("after.answer"), ...worked(answer)] : []));
  fill(below, ...more, found.length > 0 && heading("hunt.found"), found.length > 0 && solutionList(found));
  drawNote();
}

function drawNote() {
  const text = writer.remark() ?? (typeof remark === "string" ? t(remark) : shown(word(remark)));
  // A screen reader repeats whatever is put here, changed or not.
  if (note.textContent !== text) fill(note, text);
}

/**
 * @param {Reply<Solution[]>} reply
 * @param {Round} round
 * @returns {Child[]}
 */
function rest({ ok: list, error }, round) {
  const { ending, solution, target, found } = round;
  const isSolved = ending?.code === "solved";
  // With powers, roots or factorials there is no end to the solutions, and so no list.
  if (error?.code === "error.house_rules") return isSolved ? [] : solution ? [heading("after.one_way"), ...worked(solution)] : [heading("solve.not_found")];
  if (error) return [element("p", { class: "muted" }, word(error))];
  const count = list.length;
  if (count === 0) return [isSolved ? heading(found.length > 0 ? "hunt.done" : "after.only") : element("p", {}, t("after.unsolvable", { target }))];
  if (!isSolved || choice === "show") return [heading(isSolved ? "after.others" : "solutions", count), solutionList(list)];
  const hunt = choice === "wait" && button(t("hunt.start"), () => choose("hunt", round), { id: "hunt" });
  const show = button(t("hunt.show"), () => choose("show", round), { id: "show-others" });
  return [heading(hunt ? "after.others" : "hunt.left", count), element("div", { class: "actions" }, hunt, show)];
}

/**
 * @param {"hunt" | "show"} chosen
 * @param {Round} round
 */
async function choose(chosen, round) {
  [choice, remark] = [chosen, "hunt.how"];
  if (chosen === "hunt") startLine(round);
  await drawSolutions(round);
  // The button that was pressed has gone.
  /** @type {HTMLElement | null} */ ((chosen === "hunt" ? board : below).querySelector("[tabindex]"))?.focus();
  if (chosen === "hunt") board.scrollIntoView({ block: "nearest" });
}

/** @param {LineView} line */
function offer({ wins, text }) {
  if (!wins) return drawNote();
  remark = change((session) => session.play(JSON.stringify({ move: "find", answer: text }), 0)) ?? "hunt.new";
  const { round } = game();
  if (!round?.ending) return;
  startLine(round);
  /** @type {HTMLElement | null} */ (board.querySelector("[tabindex]"))?.focus({ preventScroll: true });
  drawSolutions(round);
}

/** @param {Round} round */
function startLine({ link }) {
  const line = Line.of_hand(link);
  if (line) writer.start(line);
}

/**
 * @param {string} key
 * @param {number} [count]
 */
function heading(key, count = 0) {
  return element("h2", {}, t(key, { count }));
}
