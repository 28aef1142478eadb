// The guided hand of a chapter. It asks a question, then tells the idea, and then on request points at each tap.

import { button, byId, element } from "../dom.js";
import { SYMBOLS, number } from "../draw/numbers.js";
import { t, word } from "../text/text.js";

/** @import { Child } from "../dom.js" */
/** @import { Question, Round, Stage } from "../make24.js" */
/** @import { Step } from "../types.js" */

/** How far the talk about one hand has come. @type {{hand: string, picked: Step | null, isPointing: boolean}} */
let talk = { hand: "", picked: null, isPointing: false };

/**
 * What the coach says, and whether it also leads through the taps.
 * @param {Stage} stage
 * @param {Question} question
 * @param {Round} round
 * @param {() => void} redraw
 * @returns {{lines: Child[], isPointing: boolean}}
 */
export function guide({ chapter, idea }, question, round, redraw) {
  if (talk.hand !== round.link || round.ending) talk = { hand: round.link, picked: null, isPointing: false };
  const { picked } = talk;
  /** @type {(changes: Partial<typeof talk>) => () => void} */
  const go = (changes) => () => {
    talk = { ...talk, ...changes };
    redraw();
    // The button that was pressed has gone.
    (byId("coach").querySelector("button") ?? byId("goal")).focus({ preventScroll: true });
  };
  const isRight = picked?.result === question.answer.result;
  // Whoever has begun on the cards needs no question.
  if (!isRight && round.steps.length === 0 && !talk.isPointing) {
    const { left, right, result } = question.answer;
    const args = { left, right, result, kept: question.gap === "left" ? right : left, target: round.target };
    const text = picked ? t("ask.wrong", { sum: sum(picked), result }) : t(`ask.${chapter.code}`, args);
    const choices = question.choices.map((step) => button(part(step, question.gap), go({ picked: step }), label(step, question.gap)));
    return { lines: [element("p", {}, text), element("div", { class: "question" }, gapped(question), ...choices)], isPointing: false };
  }
  // The first chapter is there to teach the taps.
  const isPointing = talk.isPointing || chapter.number === 1;
  const told = round.cards.length > 2 && idea ? word(idea) : `${sum(question.answer)}.`;
  const lines = [
    element("p", {}, isRight && `${t("ask.right")} `, told),
    !isPointing && button(t("ask.show"), go({ isPointing: true }), { id: "show-me" }),
  ];
  return { lines, isPointing };
}

/** @param {Question} question */
function gapped({ answer, gap }) {
  const parts = /** @type {const} */ (["left", "op", "right"]).map((name) => (name === gap ? element("b", { class: "gap" }, "?") : part(answer, name)));
  return element("span", { class: "step" }, parts[0], " ", parts[1], " ", parts[2], " = ", number(answer.result));
}

/**
 * @param {Step} step
 * @param {Question["gap"]} name
 */
function part(step, name) {
  return name === "op" ? element("span", {}, SYMBOLS[step.op]) : number(step[name]);
}

/**
 * @param {Step} step
 * @param {Question["gap"]} name
 */
function label(step, name) {
  return { "data-choice": step[name], "aria-label": name === "op" ? t(`op.${step.op}`) : step[name] };
}

/** @param {Step} step */
function sum({ left, op, right, result }) {
  return `${left} ${SYMBOLS[op]} ${right.includes("/") ? `(${right})` : right} = ${result}`;
}
