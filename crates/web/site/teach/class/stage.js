// Runs the class view: turns keys and clicks into moves of the lesson, and has it drawn.

import { announce, button, byId, fill } from "../../app/dom.js";
import { teach_check } from "../../app/make24.js";
import { t } from "../../app/text/text.js";
import { leaveFullscreen, toggleFullscreen } from "../fullscreen.js";
import { drawCountdown, drawLesson, drawVerdict, prepare } from "./draw.js";
import { actionOf, keyCap } from "./keys.js";
import { Lesson } from "./lesson.js";

/** @import { ClassSet, LessonMove } from "../../app/make24.js" */
/** @typedef {Exclude<import("./keys.js").Action, "point">} Action */

/** Milliseconds between two drawings of the countdown. */
const TICK = 100;
/** @type {Action[]} */
const BUTTONS = ["back", "forward", "skip", "pause", "answer", "code", "fullscreen", "help", "leave"];

const stage = byId("stage");
const proposed = byId("proposed", HTMLInputElement);

/** @type {Lesson | null} */
let lesson = null;
let ticking = 0;

/** @param {ClassSet} set */
export function openStage(set) {
  lesson = new Lesson(set);
  prepare(lesson, play);
  fill(byId("controls"), ...BUTTONS.map(control));
  byId("desk").hidden = true;
  stage.hidden = false;
  ticking = setInterval(tick, TICK);
  clearAnswer();
  play("wait");
  refocus();
}

export function closeStage() {
  lesson?.play("close");
  lesson?.play("hold");
  lesson = null;
  clearInterval(ticking);
  stage.hidden = true;
  leaveFullscreen();
}

addEventListener("keydown", (event) => {
  if (!lesson || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") return play("close");
  const isOnButton = event.target instanceof Element && event.target.matches("button, a");
  // A key that is held down would run through every answer.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  if (isOnButton && [" ", "Enter"].includes(event.key)) return;
  if (lesson.scene.panel === "answer" && !event.key.startsWith("Page")) {
    if (event.key.length === 1) proposed.focus();
    return;
  }
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  if (event.repeat) return;
  const team = Number(event.code.slice(-1)) - 1;
  if (action === "point") play(event.shiftKey ? { take: team } : { give: team });
  else act(action);
});

// Space would press again whatever had been clicked.
stage.addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element && event.target.closest("button, a"))) return;
  event.preventDefault();
  refocus();
});
byId("stay").addEventListener("click", () => play("close"));
byId("leave-now").addEventListener("click", () => (location.hash = location.hash.replace("show", "class")));

proposed.addEventListener("input", () => drawVerdict());
byId("proposal").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!lesson?.hand || !proposed.value.trim()) return;
  if (byId("proposal").dataset.verdict === "right") return play("close");
  const mistake = JSON.parse(teach_check(lesson.hand.puzzle, proposed.value));
  drawVerdict(mistake);
  if (mistake) return;
  play("hold");
  // The next pupil's answer takes its place.
  proposed.select();
});

/** @param {Action} action */
function act(action) {
  if (action === "fullscreen") toggleFullscreen(stage);
  else if (action === "answer" || action === "code" || action === "help" || action === "leave") play({ toggle: action });
  else play(action);
}

/** @param {LessonMove} move */
function play(move) {
  if (!lesson) return;
  const before = lesson.scene;
  lesson.play(move);
  drawLesson(lesson);
  const { panel, teams, scores } = lesson.scene;
  const changes = teams.flatMap((name, team) => (scores[team] === before.scores[team] ? [] : `${name}: ${scores[team]}`));
  if (changes.length > 0) announce(changes.join(t("teach.and")));
  if (panel === before.panel) return;
  clearAnswer();
  refocus();
}

function tick() {
  if (lesson?.scene.clock !== "running") return;
  lesson.tick();
  drawCountdown(lesson);
}

function clearAnswer() {
  proposed.value = "";
  drawVerdict();
}

function refocus() {
  const panel = lesson?.scene.panel;
  (panel === "answer" ? proposed : panel === "leave" ? byId("stay") : stage).focus();
}

/** @param {Action} action */
function control(action) {
  return button([keyCap(action), t(`teach.button.${action}`)], () => act(action), { "data-action": action });
}
