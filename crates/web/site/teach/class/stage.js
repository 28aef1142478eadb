// Runs the class view: turns keys and clicks into changes of the lesson, and has it drawn.

import { announce, button, byId, fill } from "../../app/dom.js";
import { teach_check } from "../../app/make24.js";
import { t } from "../../app/text/text.js";
import { MOST_TEAMS, lines } from "../form.js";
import { drawCountdown, drawLesson, drawVerdict, prepare } from "./draw.js";
import { actionOf, keyCap } from "./keys.js";
import { Lesson } from "./lesson.js";

/** @import { Action } from "./keys.js" */

/** Milliseconds between two drawings of the countdown. */
const TICK = 100;
/** @type {(keyof ACTIONS)[]} */
const BUTTONS = ["back", "forward", "skip", "pause", "answer", "code", "fullscreen", "help", "leave"];

const stage = byId("stage");
const proposed = byId("proposed", HTMLInputElement);

/** @type {Lesson | null} */
let current = null;
let ticking = 0;

/** @type {Record<Exclude<Action, "point">, (lesson: Lesson) => unknown>} */
const ACTIONS = {
  forward: (lesson) => closePanel(lesson) || lesson.forward(),
  back: (lesson) => closePanel(lesson) || lesson.back(),
  skip: (lesson) => closePanel(lesson) || lesson.goTo(lesson.place + 1),
  pause: (lesson) => (lesson.isPaused = !lesson.isPaused),
  restart: (lesson) => lesson.restart(),
  blank: (lesson) => (lesson.isSolving ? lesson.passPoint() : ACTIONS.pause(lesson)),
  answer: (lesson) => lesson.hand && togglePanel(lesson, "answer"),
  code: (lesson) => togglePanel(lesson, "code"),
  help: (lesson) => togglePanel(lesson, "help"),
  fullscreen: () => setFullscreen(!document.fullscreenElement),
  leave: () => (location.hash = location.hash.replace("show", "class")),
};

/**
 * @param {import("../../app/make24.js").ClassSet} set
 * @param {string} link
 */
export function openStage(set, link) {
  const lesson = new Lesson(set, lines(new URLSearchParams(link).get("teams") ?? "").slice(0, MOST_TEAMS));
  // The tab's history keeps the scores through a reload, and the player's storage is never touched.
  if (history.state) lesson.resume(history.state);
  current = lesson;
  prepare(lesson, (team, points) => change(() => score(lesson, team, points)));
  fill(byId("controls"), ...BUTTONS.map(control));
  byId("desk").hidden = true;
  stage.hidden = false;
  stage.focus();
  ticking = setInterval(() => drawCountdown(lesson), TICK);
  change(() => {});
}

export function closeStage() {
  current = null;
  clearInterval(ticking);
  stage.hidden = true;
  setFullscreen(false);
}

addEventListener("keydown", (event) => {
  if (!current || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") return change(closePanel);
  const isTyping = event.target === proposed && !event.key.startsWith("Page");
  const isPressing = event.target instanceof Element && event.target.matches("button, a") && [" ", "Enter"].includes(event.key);
  const action = actionOf(event);
  if (!action || isTyping || isPressing) return;
  event.preventDefault();
  // A key that is held down would run through every answer.
  if (event.repeat) return;
  if (action === "point") change((lesson) => score(lesson, Number(event.code.slice(-1)) - 1, event.shiftKey ? -1 : 1));
  else change(ACTIONS[action]);
});

proposed.addEventListener("input", () => drawVerdict());
byId("proposal").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!current?.hand || !proposed.value.trim()) return;
  const mistake = JSON.parse(teach_check(current.hand.puzzle, proposed.value));
  drawVerdict(mistake);
  if (mistake) return;
  // The race is over, and the next key is likely to be a team's.
  current.isPaused = true;
  stage.focus();
});

/** @param {(lesson: Lesson) => unknown} action */
function change(action) {
  if (!current) return;
  const before = current.panel;
  action(current);
  current.countdown.run(current.isTicking);
  drawLesson(current);
  if (current.panel !== before) {
    proposed.value = "";
    drawVerdict();
    (current.panel === "answer" ? proposed : stage).focus();
  }
  if (location.hash.startsWith("#show")) history.replaceState(current.save(), "");
}

/** @param {keyof ACTIONS} action */
function control(action) {
  return button([keyCap(action), t(`teach.button.${action}`)], () => change(ACTIONS[action]), { "data-action": action });
}

/**
 * @param {Lesson} lesson
 * @param {number} team
 * @param {number} points
 */
function score(lesson, team, points) {
  lesson.score(team, points);
  if (team in lesson.teams) announce(`${lesson.teams[team]}: ${lesson.scores[team]}`);
}

/**
 * @param {Lesson} lesson
 * @param {Lesson["panel"]} panel
 */
function togglePanel(lesson, panel) {
  lesson.panel = lesson.panel === panel ? null : panel;
}

/**
 * @param {Lesson} lesson
 * @returns {boolean} whether one was open
 */
function closePanel(lesson) {
  const wasOpen = lesson.panel !== null;
  lesson.panel = null;
  return wasOpen;
}

/**
 * An iPhone has no full screen, and any browser may refuse. The view fills the window regardless.
 * @param {boolean} isWanted
 */
function setFullscreen(isWanted) {
  if (isWanted) stage.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
