// Draws a lesson, large enough for the back of the room.

import { button, byId, element, fill } from "../../app/dom.js";
import { dots, minutesAndSeconds, number, stepLine } from "../../app/draw/numbers.js";
import { teach_qr_code } from "../../app/make24.js";
import { t, word } from "../../app/text/text.js";

/** @import { ClassHand } from "../../app/make24.js" */
/** @import { Lesson } from "./lesson.js" */

/** The last milliseconds of a countdown, which are shown in red. */
const HURRY = 10_000;

/**
 * Draws what stays the same for a whole lesson.
 * @param {Lesson} lesson
 * @param {(team: number, points: number) => void} score
 */
export function prepare({ set, teams }, score) {
  const address = new URL(`../#play?${set.link}`, location.href).href;
  const [size, path] = JSON.parse(teach_qr_code(address));
  const code = document.querySelector("#qr");
  // A scanner needs four blank modules all round.
  code?.setAttribute("viewBox", `-4 -4 ${size + 8} ${size + 8}`);
  code?.firstElementChild?.setAttribute("d", path);
  byId("join-link", HTMLAnchorElement).href = address;
  byId("join-rules").textContent = word(set.instructions);

  const team = (/** @type {string} */ name, /** @type {number} */ index) => {
    const label = [element("kbd", { "aria-hidden": "true" }, String(index + 1)), element("bdi", {}, name), element("b")];
    const more = button(label, () => score(index, 1), { class: "team", title: t("teach.point", { name }) });
    const less = button("−", () => score(index, -1), { class: "less", "aria-label": t("teach.unpoint", { name }) });
    return element("li", {}, more, less);
  };
  fill(byId("teams"), ...teams.map(team));
  byId("teams").classList.toggle("many", teams.length > 3);
}

/** @param {Lesson} lesson */
export function drawLesson(lesson) {
  const { hand, panel, place, set } = lesson;
  const usual = hand ? "hand" : place < 0 ? "join" : "ranking";
  const scene = panel === "help" ? "help" : panel === "code" ? "join" : usual;
  for (const id of ["hand", "join", "ranking", "help"]) byId(id).hidden = id !== scene;
  byId("begin").hidden = place >= 0;
  byId("teams").hidden = scene === "ranking";
  byId("proposal").hidden = panel !== "answer";
  byId("revealed").hidden = panel === "answer";

  fill(byId("place"), hand && `${place + 1} / ${set.hands.length}`, hand?.dots ? dots(hand.dots) : null);
  if (hand) fill(byId("goal"), t("teach.goal"), element("b", {}, number(hand.target)));
  else fill(byId("goal"), place < 0 ? t("teach.hands_ahead", { count: set.hands.length }) : t("teach.finished"));
  if (hand) {
    fill(byId("tiles"), ...hand.cards.map(tile));
    byId("tiles").style.setProperty("--count", String(hand.cards.length));
    byId("tiles").classList.toggle("many", hand.cards.length > 4);
    fill(byId("revealed"), ...(lesson.shown > 0 ? revealed(hand, lesson.shown) : [line("instructions", word(set.instructions))]));
    shrinkToFit(byId("revealed"));
  }
  byId("teams").querySelectorAll("b").forEach((score, team) => (score.textContent = String(lesson.scores[team])));
  fill(byId("ranking"), ...ranking(lesson));
  drawCountdown(lesson);
}

/** @param {Lesson} lesson */
export function drawCountdown({ countdown: { left }, hand, set, isTicking, isSolving }) {
  const isTimed = hand !== undefined && set.seconds > 0;
  const running = left <= HURRY ? "hurry" : "running";
  const state = isSolving ? "over" : left === 0 ? "up" : isTicking ? running : "paused";
  const time = state === "up" ? t("teach.time_up") : minutesAndSeconds(Math.ceil(left / 1000) * 1000);
  if (isTimed && state === "up" && byId("stage").dataset.clock !== state) byId("announcer").textContent = time;
  byId("stage").dataset.clock = isTimed ? state : "none";
  byId("countdown").textContent = isTimed ? time : "";
  byId("fuse").style.transform = `scaleX(${isTimed ? left / (set.seconds * 1000) : 0})`;
}

/** @param {import("../../app/types.js").Message | null} [mistake] null for a right answer */
export function drawVerdict(mistake) {
  const isRight = mistake === null;
  byId("proposal").dataset.verdict = mistake ? "wrong" : isRight ? "right" : "";
  byId("verdict").textContent = mistake ? `✗ ${word(mistake)}` : isRight ? `✓ ${t("teach.right")}` : "";
  if (mistake?.span) byId("proposed", HTMLInputElement).setSelectionRange(mistake.span[0], mistake.span[1]);
}

/**
 * @param {string} kind
 * @param {string} text
 */
function line(kind, text) {
  return element("p", { class: kind }, text);
}

/**
 * How long a solution is depends on the hand, and how wide on the font.
 * @param {HTMLElement} box
 */
function shrinkToFit(box) {
  for (let fit = 1; fit > 0.4; fit *= 0.9) {
    box.style.setProperty("--fit", String(fit));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

/** @param {string} value */
function tile(value) {
  const node = element("div", { class: "tile", "data-value": value }, number(value));
  const digits = Math.max(...value.split("/").map((part) => part.length));
  node.style.setProperty("--digits", String(Math.max(2, digits)));
  return node;
}

/**
 * The hints one by one; in their place the steps, and in theirs the solutions.
 * @param {ClassHand} hand
 * @param {number} shown
 */
function revealed(hand, shown) {
  const { hints, steps, solutions, more, target } = hand;
  if (shown <= hints.length) return hints.slice(0, shown).map((hint) => line("clue", word(hint)));

  const taken = shown - hints.length;
  const working = element("ol", { class: "working" }, ...steps.slice(0, taken).map((step) => element("li", {}, stepLine(step))));
  if (taken <= steps.length) return [working];
  const whole = line("whole", `${solutions[0]} = ${target.replace("-", "−")}`);
  if (taken === steps.length + 1) return [working, whole];
  const others = solutions.slice(1).map((solution) => element("li", {}, solution));
  const rest = more > 0 && element("li", { class: "rest" }, t("teach.more", { count: more }));
  return [whole, element("ul", { class: "others", "aria-label": t("teach.others") }, ...others, rest)];
}

/**
 * The teams, best first, each with a bar as long as its score.
 * @param {Lesson} lesson
 */
function ranking({ teams, scores }) {
  if (teams.length === 0) return [element("li", { class: "praise" }, t("teach.well_done"))];
  const best = Math.max(1, ...scores);
  const order = [...teams.keys()].sort((a, b) => scores[b] - scores[a]);
  return order.map((team) => {
    const row = element("li", {}, element("bdi", {}, teams[team]), element("i"), element("b", {}, String(scores[team])));
    row.style.setProperty("--share", String(scores[team] / best));
    row.classList.toggle("best", scores[team] === best);
    return row;
  });
}
