// The game view: turns taps and typing into moves, and draws what comes back.

import { announce, byId, fill } from "../dom.js";
import { valueList } from "../draw/cards.js";
import { minutesAndSeconds, stepLine } from "../draw/numbers.js";
import { showProblem } from "../draw/problem.js";
import { setNotice } from "../notices.js";
import { settings } from "../settings.js";
import { share } from "../share.js";
import { t, word } from "../text/text.js";
import { animateDeal } from "./dealing.js";
import { drawEnding } from "./ending.js";
import { setUpKeys } from "./keys.js";
import { change, game, watchProgress } from "./progress.js";
import { drawCoach, drawStatus } from "./status.js";
import { Stopwatch } from "./stopwatch.js";
import { cardButtons, drawTable, laySlots, operatorButtons } from "./table.js";

/** @import { Session } from "../make24.js" */
/** @import { Message, Move, Round } from "../types.js" */

const view = byId("play-view");
const answer = byId("answer", HTMLInputElement);
const costly = ["hint", "no-solution", "give-up"].map((id) => byId(id, HTMLButtonElement));
const stopwatch = new Stopwatch();

/** The round as it was last drawn. @type {Round | null} */
let shown = null;
/** @type {import("./table.js").Choice} */
let choice = null;
/** Why the last tap did nothing. @type {Message | string | null} */
let refusal = null;
/** What is wrong with the typed answer. @type {Message | null} */
let mistake = null;

export const playView = {
  draw,
  leave: pause,
  openDaily: () => begin((session) => session.start_daily(today())),
  /** @param {string} link */
  openLink: (link) => begin((session) => session.start_link(link)),
};

/** @param {(session: Session) => string | undefined} start */
function begin(start) {
  pause();
  const error = change(start);
  setNotice("link", error && (() => ({ text: word(error) })));
}

function deal() {
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  begin((session) => session.deal(seed, settings.unsolvable, settings.courtsAsTen));
}

function draw() {
  if (view.hidden) return;
  if (!game().round) deal();
  const state = game();
  const { round } = state;
  if (!round) return;

  const isNew = !shown || !sameRound(shown, round);
  if (isNew) clearTable(round);
  else if (!samePosition(shown, round)) choice = refusal = null;
  shown = round;
  stopwatch.millis = isNew || round.ending ? round.millis : Math.max(round.millis, stopwatch.millis);
  stopwatch.running = !round.ending && !document.hidden;

  drawStatus(state, round);
  drawTable(round, choice);
  drawCoach(round, choice, refusal);
  drawEnding(round);
  drawTime();
  showProblem(byId("answer-error"), answer, mistake);
  byId("daily").classList.toggle("played", state.lastDaily === today());
  if (isNew && !round.ending) showDeal(round);
}

/** @param {Round} round */
function clearTable(round) {
  choice = refusal = mistake = null;
  answer.value = "";
  laySlots(round.cards.length, tapCard);
}

/** @param {Round} round */
async function showDeal(round) {
  announce(t("dealt", { cards: valueList(round.cards), target: round.target }));
  // Nobody means to give up or spend a hint on cards that they have not seen yet.
  const cards = cardButtons;
  costly.forEach((node) => (node.disabled = true));
  await animateDeal(cards);
  if (cards === cardButtons) costly.forEach((node) => (node.disabled = false));
}

function drawTime() {
  const time = minutesAndSeconds(stopwatch.millis);
  if (byId("timer").textContent !== time) fill(byId("timer"), time);
}

/** Stops the clock and stores it. */
function pause() {
  if (!stopwatch.running) return;
  stopwatch.running = false;
  change((session) => {
    if (sameRound(shown, game().round)) session.note_time(stopwatch.millis);
  });
}

/** @param {Move} move */
function play(move) {
  const before = shown;
  // A move was meant for the table on show, which another tab may have changed since.
  const error = change((session) =>
    samePosition(before, game().round) ? session.play(JSON.stringify(move), stopwatch.millis) : undefined,
  );
  mistake = move.move === "submit" ? error : null;
  refusal = move.move === "submit" ? null : error;
  draw();
  if (shown?.ending) {
    announce(byId("banner").textContent ?? "");
    byId("next").focus();
  }
  return !error && !shown?.ending;
}

/** @param {number} slot */
function tapCard(slot) {
  if (!choice?.op || choice.slot === slot) return choose({ slot });
  if (!play({ move: "combine", left: choice.slot, op: choice.op, right: slot })) return;
  const step = shown?.steps.at(-1);
  if (step) announce(stepLine(step).textContent ?? "");
  // The result is most often what the next step starts from.
  choose({ slot });
}

/**
 * @param {import("./table.js").Choice} next
 * @param {string | null} [objection]
 */
function choose(next, objection = null) {
  choice = next;
  refusal = objection;
  draw();
}

/**
 * @param {Round | null} a
 * @param {Round | null} b
 */
function sameRound(a, b) {
  return a?.link === b?.link && !(a?.ending && !b?.ending);
}

/**
 * @param {Round | null} a
 * @param {Round | null} b
 */
function samePosition(a, b) {
  const position = (/** @type {Round | null} */ round) => JSON.stringify([round?.piles, round?.ending]);
  return sameRound(a, b) && position(a) === position(b);
}

/** The local date, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

for (const node of operatorButtons) {
  node.addEventListener("click", () =>
    choice ? choose({ slot: choice.slot, op: node.value }) : choose(null, "coach.card_first"),
  );
}
byId("undo").addEventListener("click", () => {
  if (play({ move: "undo" })) announce(t("undone", { numbers: valueList(shown?.piles ?? []) }));
});
byId("hint").addEventListener("click", () => play({ move: "hint" }));
byId("no-solution").addEventListener("click", () => play({ move: "no_solution" }));
byId("give-up").addEventListener("click", () => play({ move: "give_up" }));
byId("answer-form").addEventListener("submit", (event) => {
  event.preventDefault();
  play({ move: "submit", answer: answer.value });
  if (!mistake) return;
  answer.focus();
  if (mistake.span) answer.setSelectionRange(mistake.span[1], mistake.span[1]);
});
answer.addEventListener("input", () => {
  mistake = null;
  showProblem(byId("answer-error"), answer, null);
});
byId("next").addEventListener("click", () => {
  deal();
  draw();
  byId("goal").focus();
});
byId("daily").addEventListener("click", () => {
  playView.openDaily();
  draw();
});
byId("share").addEventListener("click", () => shown && share("play", shown.link));

setUpKeys(() => choose(null));
watchProgress(draw);
setInterval(drawTime, 250);
document.addEventListener("visibilitychange", () => (document.hidden ? pause() : draw()));
addEventListener("pagehide", pause);
