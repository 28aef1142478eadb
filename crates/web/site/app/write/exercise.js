// The exercises: put in the operators, put in the brackets, and find the missing card.

import { closeDialog, openDialog } from "../dialog.js";
import { announce, button, byId, element, fill } from "../dom.js";
import { number, showAs, stepList } from "../draw/numbers.js";
import { Line } from "../make24.js";
import { Picker } from "../picker.js";
import { t } from "../text/text.js";
import { drawMark } from "./marks.js";
import { keepPlace, place } from "./place.js";
import { Writer } from "./writer.js";

/** @import { ExerciseView } from "../make24.js" */
/** @import { Message } from "../types.js" */

const KINDS = ["operators", "brackets", "missing-card"];
const FIRST = "mode=single&v=1";
/** An exercise has no house rules, and its line must fit a phone. */
const UNSUITED = ["krypto", "countdown", "advanced", "train", "custom"];

const writer = new Writer(({ wins }) => {
  if (place) keepPlace({ ...place, pressed: writer.pressed });
  draw();
  if (!wins) return;
  announce(t("ending.solved"));
  byId("exercise-next").focus({ preventScroll: true });
});

/** @type {ExerciseView | null} */
let shown = null;

export const view = { draw, open: (/** @type {string} */ link) => deal(link) };

/**
 * Puts an exercise on the table, or says why not.
 * @param {string} link
 * @returns {Message | undefined}
 */
function deal(link, { seed = crypto.getRandomValues(new Uint32Array(1))[0], pressed = /** @type {string[]} */ ([]), revealed = false } = {}) {
  let line;
  try {
    line = Line.of_exercise(link, seed);
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    return JSON.parse(refusal);
  }
  shown = JSON.parse(line.exercise());
  showAs(shown?.mode ?? "");
  keepPlace({ link, seed, pressed, revealed });
  writer.start(line, { pressed });
}

/**
 * Deals the next exercise. A game without brackets to put in has operators.
 * @param {Partial<Pick<ExerciseView, "kind" | "level" | "game">>} changes
 */
function next(changes = {}) {
  const { kind, level, game } = { ...shown, ...changes };
  [kind, ...KINDS].some((each) => !deal(`exercise=${each}&level=${level}&${game}`));
  draw();
}

function draw() {
  if (!shown && (!place || deal(place.link, place))) deal(FIRST);
  const line = writer.view;
  if (!shown || !line) return;
  const { kind, kinds, mode, level, target, answers, solution } = shown;
  showAs(mode);

  for (const node of byId("exercise-kinds").querySelectorAll("button")) {
    node.setAttribute("aria-pressed", String(node.value === kind));
    node.hidden = !kinds.includes(node.value);
  }
  fill(byId("exercise-game"), t(`mode.${mode}`));
  for (const node of byId("exercise-levels").querySelectorAll("button")) node.setAttribute("aria-pressed", String(node.value === `${level}`));
  fill(byId("exercise-goal"), t("goal"), number(target));
  fill(byId("exercise-task"), t(`exercise.${kind}.task`));
  writer.draw();

  const remark = writer.pressed.length > 0 ? writer.remark() : null;
  const text = line.wins ? "" : (remark ?? t(`exercise.${kind}.how`));
  // A screen reader repeats whatever is put here, changed or not.
  if (byId("exercise-note").textContent !== text) fill(byId("exercise-note"), text);

  const isOpen = !line.wins && !place?.revealed;
  byId("exercise-won").hidden = !line.wins;
  byId("exercise-note").hidden = line.wins;
  byId("exercise-reveal").hidden = !isOpen;
  byId("exercise-answers").hidden = isOpen;
  byId("exercise-next").classList.toggle("primary", !isOpen);
  fill(byId("exercise-next"), t(isOpen ? "skip" : "exercise.next"));
  const answer = (/** @type {ExerciseView["answers"][0]} */ marks, /** @type {number} */ at) => {
    const written = element("p", { class: "expression written" }, ...marks.map((mark) => drawMark(mark, line.numbers)), " = ", number(target));
    return element("li", {}, written, at === 0 && stepList(solution.steps));
  };
  const list = element("ol", { class: "solutions" }, ...answers.map(answer));
  fill(byId("exercise-answers"), !isOpen && element("h2", {}, t("exercise.answers", { count: answers.length })), !isOpen && list);
}

byId("exercise-writer").append(writer.node);
fill(byId("exercise-kinds"), ...KINDS.map((kind) => button(t(`exercise.${kind}`), () => next({ kind }), { value: kind, "data-text": `exercise.${kind}` })));
byId("exercise-next").addEventListener("click", () => {
  next();
  byId("exercise-goal").focus({ preventScroll: true });
});
byId("exercise-reveal").addEventListener("click", () => {
  if (place) keepPlace({ ...place, revealed: true });
  draw();
  byId("exercise-answers").focus();
});
fill(byId("exercise-levels"), ...[1, 2, 3].map((level) => button(t(`dots.${level}`), () => next({ level }), { value: `${level}`, "data-text": `dots.${level}` })));

const picker = new Picker(byId("exercise-picker"), {
  without: UNSUITED,
  onChange() {
    closeDialog();
    next({ game: `${picker.fields}&v=1` });
  },
});
byId("open-editions").addEventListener("click", () => {
  picker.show(shown?.game ?? "");
  picker.showAll();
  openDialog(byId("editions"));
});
