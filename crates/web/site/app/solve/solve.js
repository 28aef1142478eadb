// The solver view: runs the searches for what the form holds.

import { Background } from "../background.js";
import { byId } from "../dom.js";
import { showProblem } from "../draw/problem.js";
import { read_query } from "../make24.js";
import { drawFindings } from "./findings.js";
import { cardsField, drawPreview, fillForm, form, readForm, targetField } from "./form.js";

/** @import { Message, Query, Rating, Reply, Solution } from "../types.js" */
/** @import { Findings } from "./findings.js" */

const background = new Background();

/** @type {Findings} */
let findings = { state: "idle" };
/** What is wrong with the form. @type {Message | null} */
let problem = null;

export const solveView = {
  draw,
  leave: cancel,
  /** @param {Query} query */
  open(query) {
    fillForm(query);
    solve();
  },
};

function draw() {
  drawPreview();
  drawFindings(findings);
  const [field, other] = problem?.args.field === "target" ? [targetField, cardsField] : [cardsField, targetField];
  other.setAttribute("aria-invalid", "false");
  showProblem(byId("solve-error"), field, problem);
}

/** @param {Partial<Findings>} news */
function report(news) {
  findings = { ...findings, ...news };
  draw();
}

async function solve() {
  /** @type {Reply<{link: string, playable: boolean}>} */
  const { ok: puzzle, error } = JSON.parse(read_query(JSON.stringify(readForm())));
  background.cancel();
  problem = error ?? null;
  findings = { state: puzzle ? "searching" : "idle", puzzle };
  draw();
  if (!puzzle) return;

  const stop = await search(puzzle.link);
  leaveCancelButton();
  report({ state: stop ? "stopped" : "done", error: stop });
}

/**
 * Asks the quick questions first, so that a search that is cut short still has something to show.
 * @param {string} link
 * @returns {Promise<Message | undefined>} what stopped it, if anything
 */
async function search(link) {
  /** @type {Reply<Solution | null>} */
  const first = await background.run("find_one", link);
  if (first.error) return first.error;
  report({ solutions: first.ok ? [first.ok] : [] });

  if (!first.ok) {
    /** @type {Reply<Solution | null>} */
    const nearest = await background.run("find_nearest", link);
    report({ nearest: nearest.ok });
    return nearest.error;
  }
  /** @type {Reply<Rating>} */
  const rating = await background.run("rate", link);
  report({ rating: rating.ok });
  /** @type {Reply<Solution[]>} */
  const all = await background.run("find_all", link);
  if (all.ok) report({ solutions: all.ok });
  return all.error;
}

function cancel() {
  if (findings.state !== "searching") return;
  background.cancel();
  leaveCancelButton();
  report({ state: "cancelled" });
}

/** The button is about to be hidden, which would drop the focus. */
function leaveCancelButton() {
  if (document.activeElement === byId("cancel")) byId("solve").focus();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
  if (!problem) byId("solve-results").scrollIntoView({ block: "nearest" });
});
// Solutions beside a form that has changed would be solutions to something else.
form.addEventListener("input", () => {
  background.cancel();
  problem = null;
  findings = { state: "idle" };
  draw();
});
byId("cancel").addEventListener("click", cancel);
