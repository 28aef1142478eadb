// The game view: turns taps and typing into moves, and draws what comes back.

import { today } from "../dates.js";
import { dialogs, isDialogOpen } from "../dialog.js";
import { announce, byId } from "../dom.js";
import { valueList } from "../draw/cards.js";
import { SYMBOLS, showAs, stepItems } from "../draw/numbers.js";
import { showProblem } from "../draw/problem.js";
import { inspect_link } from "../make24.js";
import { setNotice } from "../notices.js";
import { settings } from "../settings.js";
import { share } from "../share.js";
import { t, word } from "../text/text.js";
import { celebrate } from "./celebrate.js";
import { drawTime, stopwatch } from "./clock.js";
import { drawCoach } from "./coach.js";
import { dailyLink, setUpDays } from "./days.js";
import { animateDeal } from "./dealing.js";
import { askToDiscard } from "./discard.js";
import { drawEnding } from "./ending.js";
import { hold, setUpGuards } from "./guards.js";
import { setUpKeys } from "./keys.js";
import { LESSON, setUpModes } from "./modes.js";
import { ask, cancelChange, change, changeInBackground, game, openProgress, watchProgress } from "./progress.js";
import { drawCover, drawSummary } from "./sheets.js";
import { drawStatus } from "./status.js";
import { cardButtons, drawTable, fitCaptions, laySlots, operatorButtons } from "./table.js";
import { clearLine, drawWriting, setUpWriting } from "./writing.js";

/** @import { GameView, Move, Op, Round } from "../make24.js" */
/** @import { Message } from "../types.js" */
/** @import { Call } from "./worker.js" */

/** A second press of "Hint" within this many milliseconds is the rest of a double tap. */
const DOUBLE_TAP = 600;
/** For how many milliseconds a player may go on tapping and typing after the clock has run out. */
const MOMENTUM = 1200;

/** The extras that take two cards, as an operator does. */
const PAIRING = ["powers", "joining"];

const view = byId("play-view");
const answer = byId("answer", HTMLInputElement);
const costly = ["hint", "no-solution", "give-up"].map((id) => byId(id, HTMLButtonElement));

/** The game as it was last drawn. @type {GameView | null} */
let shown = null;
/** @type {import("./table.js").Choice} */
let choice = null;
/** Why the last tap did nothing. @type {Message | string | null} */
let refusal = null;
/** What is wrong with the typed answer. @type {Message | null} */
let mistake = null;
/** Whether the cards wait under the cover for the player to be ready. */
let isCovered = false;
/** Whether a deal or a hint is being worked out in the background. */
let isBusy = false;
let calls = 0;

export const playView = {
  draw,
  leave: pause,
  open: (/** @type {string} */ link) => open(link).then(report),
  openDaily: () => playView.open(dailyLink(today())),
};

/**
 * Turns to a mode, or first asks whether to, if a game would be lost.
 * @param {string} link
 */
async function open(link) {
  pause();
  const goOn = () => call(["open", link, ...dealing()], JSON.parse(inspect_link(link)).ok?.quick ?? true);
  const discarded = ask((session) => session.discarded_by(link));
  if (!discarded) return goOn();
  askToDiscard(discarded, () => goOn().then(report));
  return null;
}

async function next() {
  report(await call(["deal", ...dealing()], game().dealsQuickly));
}

function dealing() {
  return [crypto.getRandomValues(new BigUint64Array(1))[0], settings.unsolvable, settings.courtsAsTen];
}

/** @param {Message | null} error */
function report(error) {
  setNotice("link", error && (() => ({ text: word(error) })));
}

/**
 * Makes a call that searches, in the background unless it is quick, and draws the outcome.
 * @param {Call} request
 * @param {boolean} isQuick
 */
async function call(request, isQuick) {
  const [method, ...args] = request;
  if (isBusy) cancelChange();
  isBusy = !isQuick;
  for (const node of document.querySelectorAll(":is(#busy, #modes .busy) span")) node.textContent = t(method === "play" ? "busy.thinking" : "busy.dealing");
  if (isBusy) drawPause();
  const turn = ++calls;
  const error = isQuick ? change((session) => Reflect.apply(session[method], session, args)) : await changeInBackground(request);
  if (turn !== calls) return null;
  isBusy = false;
  drawPause();
  draw();
  return error;
}

function draw() {
  if (view.hidden || isBusy) return;
  const state = game();
  const { run, round } = state;
  if (!run) return void open(LESSON);
  if (state.stale && !isDialogOpen()) return void playView.open(state.home);

  const isNew = !sameRound(shown, state);
  if (isNew) clearTable(state);
  else if (!samePosition(shown, state)) choice = refusal = null;
  shown = state;
  showAs(run.mode);
  if (round) stopwatch.millis = isNew || round.ending ? round.millis : Math.max(round.millis, stopwatch.millis);

  drawStatus(state, run, round);
  drawSummary(state, run, playView.open);
  drawEnding(state, run);
  byId("cover").hidden = !isCovered;
  byId("slots").hidden = byId("deck").hidden = isCovered || !byId("summary").hidden;
  byId("controls").hidden = isCovered || !byId("ending").hidden;
  byId("buzzers").hidden ||= isCovered || !round;
  byId("operators").hidden = true;
  drawMistake();
  drawPause();
  const isOpen = round?.ending === null && !isCovered && run.duel?.buzzed !== null;
  const writing = drawWriting(isOpen && !byId("answer-form").hidden ? round : null);
  if (!round) return;

  drawTable(round, choice, isOpen);
  drawCoach(state, run, round, { choice, refusal, writing }, () => choose(null));
  if (isCovered) drawCover(run, round);
  if (isNew && isCovered) byId("start").focus({ preventScroll: true });
  else if (isNew && !round.ending) showDeal(round);
}

function drawMistake() {
  showProblem(byId("answer-error"), answer, mistake);
  view.classList.toggle("mistaken", mistake !== null);
  fitCaptions();
}

/** The clock runs only while the cards can be seen and played. */
function drawPause() {
  const isAway = isDialogOpen() || isBusy;
  view.classList.toggle("paused", isDialogOpen());
  view.setAttribute("aria-busy", String(isBusy));
  for (const node of document.querySelectorAll("#busy, #modes .busy")) node.toggleAttribute("hidden", !isBusy);
  stopwatch.running = !view.hidden && shown?.round?.ending === null && !isCovered && !isAway && !document.hidden;
  tick();
}

function tick() {
  if (!shown) return;
  const { round, run } = shown;
  const limit = round?.limit ?? null;
  drawTime(round, run?.sprint?.millis ?? run?.duel?.allowed ?? limit);
  if (stopwatch.running && limit !== null && stopwatch.millis >= limit) {
    stopwatch.running = false;
    play({ move: "wait" });
  }
}

/** @param {GameView} state */
function clearTable(state) {
  const { run, round } = state;
  choice = refusal = mistake = null;
  answer.value = "";
  clearLine();
  laySlots(round?.cards.length ?? 0, tapCard);
  const isArrival = shown?.run?.link !== run?.link || Boolean(shown?.run?.over);
  const isTimed = run !== null && (run.race || round?.limit !== null);
  isCovered = isArrival && isTimed && round?.ending === null;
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

/** Stops the clock and stores it. */
function pause() {
  if (!stopwatch.running) return;
  stopwatch.running = false;
  change((session) => (sameRound(shown, game()) ? session.play('{"move":"wait"}', stopwatch.millis) : undefined));
}

/**
 * @param {Move} move
 * @returns {boolean} whether it was made, and the round goes on
 */
function play(move) {
  if (isBusy) return false;
  const before = shown;
  // A move was meant for the table on show, which another tab may have changed since.
  const error = change((session) => (samePosition(before, game()) ? session.play(JSON.stringify(move), stopwatch.millis) : undefined));
  mistake = move.move === "submit" ? error : null;
  refusal = move.move === "submit" ? null : error;
  const { run, round } = game();
  // A sprint has no time for a look at the solutions.
  if (round?.ending && run?.sprint && !run.over) {
    next();
    return false;
  }
  draw();
  if (round?.ending) presentEnding(round.millis === round.limit);
  return !error && !round?.ending;
}

/** @param {boolean} isSudden whether the clock ended it, while the player was still at work */
function presentEnding(isSudden) {
  const result = byId("summary").hidden ? byId("banner") : byId("summary");
  announce(shown?.milestone ? celebrate(shown.milestone) : ((byId("summary").firstChild ?? result).textContent ?? ""));
  (isSudden ? result : byId("next")).focus({ preventScroll: true });
  if (isSudden) hold("#ending, #summary", MOMENTUM);
}

/** @param {number} seat */
function buzz(seat) {
  if (shown?.run?.duel?.buzzed !== null || !play({ move: "buzz", seat })) return;
  byId("goal").focus();
}

async function takeHint() {
  const node = byId("hint");
  if (isBusy || node.getAttribute("aria-disabled") === "true") return;
  node.setAttribute("aria-disabled", "true");
  setTimeout(() => node.removeAttribute("aria-disabled"), DOUBLE_TAP);
  if (shown?.round?.quick) play({ move: "hint" });
  else choose(choice, await call(["play", '{"move":"hint"}', stopwatch.millis], false));
  byId("coach").scrollIntoView({ block: "nearest" });
}

/** @param {number} slot */
function tapCard(slot) {
  if (!choice?.op || choice.slot === slot) return choose({ slot });
  const { slot: left, op } = choice;
  takeStep(op in SYMBOLS ? { move: "combine", left, op: /** @type {Op} */ (op), right: slot } : { move: "apply", extra: op, slots: [left, slot] }, slot);
}

/** @param {string} op a sign, or the name of an extra */
function tapOperator(op) {
  // A guided hand may be asking for this very sign.
  const reply = byId("coach").querySelector(`[data-choice="${op}"]`);
  if (!choice && reply instanceof HTMLElement) reply.click();
  else if (!choice) choose(null, "coach.card_first");
  else if (op in SYMBOLS || PAIRING.includes(op)) choose({ slot: choice.slot, op });
  else takeStep({ move: "apply", extra: op, slots: [choice.slot] }, choice.slot);
}

/**
 * @param {Move} move
 * @param {number} slot where its result lands
 */
function takeStep(move, slot) {
  // After a refusal the player starts the step again, from either card.
  if (!play(move)) return refusal ? choose(null, refusal) : undefined;
  announceStep();
  // The result is most often what the next step starts from.
  choose({ slot });
}

function announceStep() {
  const [step] = stepItems(shown?.round?.steps.slice(-1) ?? []);
  if (step) announce(step.textContent ?? "");
}

/**
 * @param {import("./table.js").Choice} chosen
 * @param {Message | string | null} [objection]
 */
function choose(chosen, objection = null) {
  choice = chosen;
  refusal = objection;
  mistake = null;
  draw();
}

/**
 * @param {GameView | null} a
 * @param {GameView} b
 */
function sameRound(a, b) {
  const place = (/** @type {GameView | null} */ it) => `${it?.player} ${it?.run?.link} ${it?.round?.link}`;
  return place(a) === place(b) && !(a?.round?.ending && !b.round?.ending);
}

/**
 * @param {GameView | null} a
 * @param {GameView} b
 */
function samePosition(a, b) {
  const position = (/** @type {GameView | null} */ it) => JSON.stringify([it?.round?.piles, it?.round?.ending]);
  return sameRound(a, b) && position(a) === position(b);
}

/** @type {Record<string, () => unknown>} */
const CLICKS = {
  undo: () => play({ move: "undo" }) && announce(t("undone", { numbers: valueList(shown?.round?.piles ?? []) })),
  hint: takeHint,
  "no-solution": () => play({ move: "no_solution" }),
  "give-up": () => play({ move: "give_up" }),
  "buzz-0": () => buzz(0),
  "buzz-1": () => buzz(1),
  "cancel-busy": cancelChange,
  next: () => isBusy || next().then(() => isCovered || byId("goal").focus()),
  daily: playView.openDaily,
  leave: () => (game().stage ? (location.hash = "learn") : playView.open(game().home)),
  share: () => share("hand", `play?${shown?.round?.link}`),
  "share-ended": () => CLICKS.share(),
  start() {
    isCovered = false;
    draw();
    byId("goal").focus();
    if (shown?.round) showDeal(shown.round);
  },
};
for (const [id, action] of Object.entries(CLICKS)) byId(id).addEventListener("click", action);
for (const seat of [0, 1]) {
  // Two fingers at once make no click. The slower one then lands on whatever has taken its buzzer's place.
  byId(`buzz-${seat}`).addEventListener("pointerdown", () => {
    buzz(seat);
    hold("#operators, #controls", DOUBLE_TAP);
  });
}
for (const node of operatorButtons) node.addEventListener("click", () => tapOperator(node.value));

// A chapter lies on the same table, but belongs under "Learn".
byId("to-play").addEventListener("click", (event) => {
  if (!game().stage) return;
  event.preventDefault();
  location.hash = `play?${game().home}`;
});

byId("answer-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (answer.value.trim() === "") return answer.focus();
  if (play({ move: "submit", answer: answer.value })) {
    answer.value = "";
    announceStep();
  }
  if (!mistake) return;
  answer.focus();
  if (mistake.span) answer.setSelectionRange(mistake.span[1], mistake.span[1]);
  byId("answer-error").scrollIntoView({ block: "nearest" });
});
answer.addEventListener("input", () => {
  mistake = null;
  drawMistake();
});

/** Call once the WebAssembly module has loaded. */
export function setUpPlay() {
  openProgress();
  setUpWriting(play, draw);
  setUpKeys(() => choose(null));
  setUpGuards();
  setUpModes(open, playView.open);
  setUpDays(playView.open);
  watchProgress(draw);
  setInterval(tick, 200);
  dialogs.addEventListener("change", () => {
    pause();
    draw();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : draw()));
  addEventListener("pagehide", pause);
  addEventListener("resize", fitCaptions);
}
