// The line under the table, and the pointer that leads through the lesson.

import { byId, element, fill } from "../dom.js";
import { SYMBOLS, shown, tenths } from "../draw/numbers.js";
import { guide } from "../learn/guide.js";
import { stageAdvice } from "../learn/stage.js";
import { t, word } from "../text/text.js";
import { seatName } from "./results.js";
import { cardButtons, operatorButtons } from "./table.js";

/** @import { GameView, Round, Run } from "../make24.js" */
/** @import { Message, Step } from "../types.js" */
/** @import { Choice } from "./table.js" */

/**
 * Says why a move was refused, else the hint, else what to do next.
 * @param {GameView} game
 * @param {Run} run
 * @param {Round} round
 * @param {object} player
 * @param {Choice} player.choice
 * @param {Message | string | null} player.refusal a message from Rust or the key of a phrase
 * @param {{text: string, isWrong: boolean} | null} player.writing what there is to say about their line
 * @param {() => void} redraw
 */
export function drawCoach({ source, stage }, run, round, { choice, refusal, writing }, redraw) {
  const coach = byId("coach");
  const talk = stage?.question ? guide(stage, stage.question, round, redraw) : null;
  const isLed = !round.ending && (source === "lesson" || talk?.isPointing);
  const lead = isLed ? lesson(run.guide, round, choice, talk ? "learn.first" : "lesson.first") : null;
  const isAstray = !round.ending && (round.stuck || round.hint?.code === "hint.dead_end");
  const pointed = lead?.node ?? (isAstray && byId("undo"));
  for (const node of [...cardButtons, ...operatorButtons, byId("undo")]) node.classList.toggle("pointed", node === pointed);

  const refused = refusal ? objection(refusal) : writing?.isWrong && writing.text;
  const advice = lead?.text ?? hintOf(round) ?? (talk && round.stuck && guidance(run, round, choice));
  const usual = writing?.text ?? (stage && !choice && round.steps.length === 0 ? stageAdvice(stage) : null) ?? guidance(run, round, choice, stage !== null);
  const main = advice || (!refused && !talk && usual);
  const lines = [
    // Once the taps are under way, they are all that there is to read.
    ...(talk && !(lead && round.steps.length > 0) ? talk.lines : []),
    main && element("p", talk ? { class: "plain" } : {}, shown(main)),
    refused && element("p", { class: "refusal" }, shown(refused)),
  ];
  coach.className = `coach ${talk ? "hint guided" : advice ? "hint" : refused || round.stuck ? "wrong" : ""}`;
  // A screen reader repeats whatever is put here, changed or not.
  const next = element("div", {}, ...lines);
  if (coach.textContent !== next.textContent) fill(coach, ...next.children);
}

/** @param {Message | string} refusal */
function objection(refusal) {
  if (typeof refusal === "string") return t(refusal);
  return refusal.code === "error.negative_step" ? t("coach.bigger_first", { problem: word(refusal) }) : word(refusal);
}

/**
 * The step to aim for comes with the technique that leads to it.
 * @param {Round} round
 */
function hintOf({ hint, idea }) {
  if (!hint) return null;
  return idea && hint.code === "hint.last_step" ? `${word(idea)} ${word(hint)}` : word(hint);
}

/**
 * @param {Run} run
 * @param {Round} round
 * @param {Choice} choice
 * @param {boolean} [isLearning] whether it is a hand of the journey, which is never mere practice
 */
function guidance({ duel, rival, laps }, { stuck, piles, target, practice }, choice, isLearning = false) {
  if (duel?.buzzed === null) return t("coach.buzz");
  if (stuck) return t("coach.stuck", { value: piles[0].value, target });
  const chosen = piles.find((pile) => pile.slot === choice?.slot);
  if (chosen && choice?.op && !(choice.op in SYMBOLS)) return t("coach.extra", { left: chosen.value, extra: t(`house.${choice.op}`) });
  if (chosen) return choice?.op ? t("coach.second", { left: chosen.value, op: SYMBOLS[choice.op] }) : t("coach.operator");
  if (duel) return t("coach.buzzed", { name: seatName(duel, duel.buzzed ?? 0) });
  if (!rival) return t(practice && !isLearning ? "coach.practice" : "coach.first");
  const [name, time] = [rival.name || t("rival"), rival.times[laps.length]];
  return time === null ? t("coach.rival_missed", { name }) : t("coach.rival", { name, time: tenths(time) });
}

/**
 * The next tap towards `step`.
 * @param {Step | null} step
 * @param {Round} round
 * @param {Choice} choice
 * @param {string} opening the key of the phrase for the first tap
 * @returns {{node: HTMLElement | undefined, text: string}}
 */
function lesson(step, { piles, steps, target }, choice, opening) {
  if (!step) return { node: byId("undo"), text: t("lesson.undo", { target }) };
  const chosen = piles.find((pile) => pile.slot === choice?.slot);
  const isSwapped = chosen?.value === step.right && "+*".includes(step.op);
  const [left, right] = isSwapped ? [step.right, step.left] : [step.left, step.right];
  /** @type {(value: string, taken?: number) => HTMLElement} */
  const card = (value, taken) => cardButtons[piles.find((pile) => pile.value === value && pile.slot !== taken)?.slot ?? 0];

  if (chosen?.value !== left) {
    return { node: card(left), text: t(steps.length === 0 ? opening : "lesson.again", { value: left, target }) };
  }
  if (choice?.op !== step.op) {
    const node = operatorButtons.find(({ value }) => value === step.op);
    return { node, text: t(steps.length === 0 ? "lesson.operator" : "lesson.carry_on", { value: left, op: SYMBOLS[step.op] }) };
  }
  const sum = `${left} ${SYMBOLS[step.op]} ${right} = ${step.result}`;
  return { node: card(right, chosen.slot), text: t("lesson.second", { value: right, sum }) };
}
