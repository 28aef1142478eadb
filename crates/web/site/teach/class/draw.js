// Draws a lesson, large enough for the back of the room.

import { announce, button, byId, element, fill } from "../../app/dom.js";
import { dots, minutesAndSeconds, number, showAs, shown, stepItems } from "../../app/draw/numbers.js";
import { teach_qr_code } from "../../app/make24.js";
import { t, word } from "../../app/text/text.js";

/** @import { ClassHand, ClassSet, LessonMove, Message, Scene } from "../../app/make24.js" */
/** @import { Lesson } from "./lesson.js" */

/** The last milliseconds of a countdown, which are shown in red. */
const HURRY = 10_000;

/**
 * The address at which pupils play a set, and its QR code unless it is too long for one.
 * @param {ClassSet} set
 */
export function invitation({ link }) {
  const address = new URL(`../#play?${link}`, location.href).href;
  return { address, code: teach_qr_code(address) };
}

/**
 * Draws what stays the same for a whole lesson.
 * @param {Lesson} lesson
 * @param {(move: LessonMove) => void} play
 */
export function prepare({ set, scene: { teams } }, play) {
  const { address, code } = invitation(set);
  const [size, path] = code ? JSON.parse(code) : [0, ""];
  const picture = document.querySelector("#qr");
  // A scanner needs four blank modules all round.
  picture?.setAttribute("viewBox", `-4 -4 ${size + 8} ${size + 8}`);
  picture?.firstElementChild?.setAttribute("d", path);
  picture?.toggleAttribute("hidden", !code);
  byId("join-lead").textContent = t(code ? "teach.join" : "teach.join.too_long");
  byId("join-link", HTMLAnchorElement).href = address;
  byId("join-rules").textContent = word(set.instructions);

  const team = (/** @type {string} */ name, /** @type {number} */ index) => {
    const label = [element("kbd", { "aria-hidden": "true" }, String(index + 1)), element("bdi", {}, name), element("b")];
    const more = button(label, () => play({ give: index }), { class: "team", title: t("teach.point", { name }) });
    const less = button("−", () => play({ take: index }), { class: "less", "aria-label": t("teach.unpoint", { name }) });
    return element("li", {}, more, less);
  };
  fill(byId("teams"), ...teams.map(team));
  byId("teams").classList.toggle("many", teams.length > 3);
}

/** @param {Lesson} lesson */
export function drawLesson(lesson) {
  const { hand, set, scene } = lesson;
  const { panel, place } = scene;
  showAs(set.mode);
  const usual = hand ? "hand" : place === 0 ? "join" : "ranking";
  const onShow = panel === "code" ? "join" : panel === "help" || panel === "leave" ? panel : usual;
  for (const id of ["hand", "join", "ranking", "help", "leave"]) byId(id).hidden = id !== onShow;
  byId("begin").hidden = place > 0;
  byId("teams").hidden = usual === "ranking";
  byId("proposal").hidden = panel !== "answer";
  byId("revealed").hidden = panel === "answer";

  fill(byId("place"), hand && `${place} / ${set.hands.length}`, hand?.dots ? dots(hand.dots) : null);
  if (hand) fill(byId("goal"), t("teach.goal"), element("b", {}, number(hand.target)));
  else fill(byId("goal"), place === 0 ? t("teach.hands_ahead", { count: set.hands.length }) : t("teach.finished"));
  if (hand) {
    fill(byId("tiles"), ...hand.cards.map(shown).map(tile));
    byId("tiles").style.setProperty("--count", String(hand.cards.length));
    byId("tiles").classList.toggle("many", hand.cards.length > 4);
    fill(byId("revealed"), ...(scene.shown > 0 ? revealed(hand, scene.shown) : [line("instructions", word(set.instructions))]));
    shrinkToFit(byId("revealed"));
  }
  byId("teams").querySelectorAll("b").forEach((score, team) => (score.textContent = String(scene.scores[team])));
  fill(byId("ranking"), ...ranking(scene));
  drawCountdown(lesson);
}

/** @param {Lesson} lesson */
export function drawCountdown({ set, scene: { clock, left } }) {
  const time = clock === "up" ? t("teach.time_up") : minutesAndSeconds(Math.ceil(left / 1000) * 1000);
  if (clock === "up" && byId("stage").dataset.clock !== clock) announce(time);
  byId("stage").dataset.clock = clock === "running" && left <= HURRY ? "hurry" : clock;
  byId("countdown").textContent = clock === "none" ? "" : time;
  byId("fuse").style.transform = `scaleX(${clock === "none" ? 0 : left / (set.seconds * 1000)})`;
}

/** @param {Message | null} [mistake] null for a right answer */
export function drawVerdict(mistake) {
  const isRight = mistake === null;
  const mark = mistake?.code === "error.unproved_claim" ? "?" : "✗";
  byId("proposal").dataset.verdict = mistake ? "wrong" : isRight ? "right" : "";
  byId("verdict").textContent = mistake ? `${mark} ${shown(word(mistake))}` : isRight ? `✓ ${t("teach.right")}` : "";
  byId("after-right").hidden = !isRight;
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
 * @param {number} count how many are revealed
 */
function revealed({ hints, idea, solution, others, more, target }, count) {
  const words = (/** @type {Message} */ message) => (message.code === "error.none_found" ? t("teach.none_found") : shown(word(message)));
  const technique = idea && line("idea", words(idea));
  if (count <= hints.length || !solution) {
    const [outlook, aim] = hints.slice(0, count).map(words);
    return aim ? [technique ?? line("clue", outlook), line("clue aim", aim)] : [line("clue", outlook)];
  }

  const steps = stepItems(solution.lines ?? solution.steps);
  const taken = count - hints.length;
  const working = element("ol", { class: "working" }, ...steps.slice(0, taken));
  if (taken <= steps.length) return [technique, working];
  const whole = line("whole", shown(`${solution.expression} = ${target.replace("-", "−")}`));
  if (taken === steps.length + 1) return [technique, working, whole];
  const rest = more > 0 && element("li", { class: "rest" }, t("teach.more", { count: more }));
  const list = others.map((other) => element("li", {}, shown(other)));
  return [whole, element("ul", { class: "others", "aria-label": t("teach.others") }, ...list, rest)];
}

/**
 * The teams, best first, each with a bar as long as its score.
 * @param {Scene} scene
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
