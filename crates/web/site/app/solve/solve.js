// The solver view: runs the searches for what the form holds.

import { Background } from "../background.js";
import { byId } from "../dom.js";
import { showProblem } from "../draw/problem.js";
import { read_link, read_query } from "../make24.js";
import { drawFindings } from "./findings.js";
import { cardsField, drawForm, fillForm, form, readForm, targetField } from "./form.js";

/** @import { RateReply, SolveReply } from "../api.js" */
/** @import { Opened, Posed, Query } from "../make24.js" */
/** @import { Message, Reply } from "../types.js" */
/** @import { Findings } from "./findings.js" */

const background = new Background();

/** @type {Findings} */
let findings = { state: "idle" };
/** What is wrong with the form. @type {Message | null} */
let problem = null;
/** The form, as JSON, that those two are about. */
let asked = "";

export const view = {
  draw,
  leave: cancel,
  /** @param {string} link */
  open(link) {
    /** @type {Reply<Opened>} */
    const { ok, error } = JSON.parse(read_link(link));
    if (error) return error;
    fillForm(ok.query);
    solve();
    reveal();
  },
};

function draw() {
  // Solutions beside a form that has changed, by hand or by a setting, would be solutions to something else.
  if (asked !== JSON.stringify(readForm())) {
    background.cancel();
    [findings, problem, asked] = [{ state: "idle" }, null, ""];
  }
  drawForm();
  drawFindings(findings);
  // The address holds the puzzle, so that a reload or a bookmark finds it again.
  const hash = findings.puzzle ? `#solve?${findings.puzzle.link}` : "#solve";
  if (!byId("solve-view").hidden && location.hash !== hash) history.replaceState(null, "", hash);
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
  asked = JSON.stringify(readForm());
  /** @type {Reply<Posed>} */
  const { ok: puzzle, error } = JSON.parse(read_query(asked));
  background.cancel();
  problem = error ?? puzzle.note;
  findings = { state: puzzle ? "searching" : "idle", puzzle };
  draw();
  if (!puzzle) return;

  const stop = await search({ ...readForm(), cards: puzzle.cards }, puzzle.finite);
  leaveCancelButton();
  report({ state: stop ? "stopped" : "done", error: stop });
}

/**
 * Asks the quick questions first, so that a search that is cut short still has something to show.
 * @param {Query} query
 * @param {boolean} isFinite whether its solutions can be listed
 * @returns {Promise<Message | undefined>} what stopped it, if anything
 */
async function search({ cards, target, rules: { operators, subset, ...rules } }, isFinite) {
  const setup = { target, ops: operators, anySubset: subset, ...rules };
  /** @param {object} request */
  async function find(request) {
    /** @type {Reply<SolveReply>} */
    const { ok, error } = await background.run("solve", [cards, { ...setup, ...request }]);
    const solutions = ok?.solutions.flatMap(({ detail }) => detail ?? []) ?? [];
    return { solutions, nearest: ok?.nearest?.detail, stop: error ?? ok.detail };
  }

  const first = await find({});
  if (first.stop) return first.stop;
  report({ solutions: first.solutions, isOnlyOne: !isFinite });
  if (first.solutions.length === 0) {
    if (rules.inOrder || rules.allow?.length) return undefined;
    const { nearest, stop } = await find({ nearest: true });
    report({ nearest });
    return stop;
  }
  /** @type {Reply<RateReply>} */
  const rating = await background.run("rate", [cards, setup]);
  report({ rating: rating.ok });
  if (!isFinite) return undefined;
  const { solutions, stop } = await find({ all: true });
  if (!stop) report({ solutions });
  return stop;
}

/** On a phone, the form pushes what it leads to off the screen. */
function reveal() {
  byId(problem ? "solve-error" : "solve-results").scrollIntoView({ block: "nearest" });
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
  reveal();
});
form.addEventListener("input", draw);
byId("cancel").addEventListener("click", cancel);
