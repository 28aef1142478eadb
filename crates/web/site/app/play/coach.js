// The line under the table, and the pointer that leads through the lesson.

import { byId, element, fill } from "../dom.js";
import { SYMBOLS, tenths } from "../draw/numbers.js";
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
 * @param {Choice} choice
 * @param {Message | string | null} refusal a message from Rust or the key of a phrase
 */
export function drawCoach(game, run, round, choice, refusal) {
  const coach = byId("coach");
  const lead = game.source === "lesson" && !round.ending ? lesson(run.guide, round, choice) : null;
  for (const node of [...cardButtons, ...operatorButtons, byId("undo")]) node.classList.toggle("pointed", node === lead?.node);

  const refused = refusal && (typeof refusal === "string" ? t(refusal) : word(refusal));
  const advice = lead?.text ?? (round.hint && word(round.hint));
  const main = advice ?? (!refused && guidance(run, round, choice));
  const lines = [main && element("p", {}, main), refused && element("p", { class: "refusal" }, refused)];
  coach.className = `coach ${advice ? "hint" : refused || round.stuck ? "wrong" : ""}`;
  // A screen reader repeats whatever is put here, changed or not.
  if (coach.textContent !== lines.map((line) => (line ? line.textContent : "")).join("")) fill(coach, ...lines);
}

/**
 * @param {Run} run
 * @param {Round} round
 * @param {Choice} choice
 */
function guidance({ duel, rival, laps }, { stuck, piles, target, practice }, choice) {
  if (duel?.buzzed === null) return t("coach.buzz");
  if (stuck) return t("coach.stuck", { value: piles[0].value, target });
  const chosen = piles.find((pile) => pile.slot === choice?.slot);
  if (chosen) return choice?.op ? t("coach.second", { left: chosen.value, op: SYMBOLS[choice.op] }) : t("coach.operator");
  if (duel) return t("coach.buzzed", { name: seatName(duel, duel.buzzed ?? 0) });
  if (!rival) return t(practice ? "coach.practice" : "coach.first");
  const [name, time] = [rival.name || t("rival"), rival.times[laps.length]];
  return time === null ? t("coach.rival_missed", { name }) : t("coach.rival", { name, time: tenths(time) });
}

/**
 * The next tap towards `step`.
 * @param {Step | null} step
 * @param {Round} round
 * @param {Choice} choice
 * @returns {{node: HTMLElement | undefined, text: string}}
 */
function lesson(step, { piles, steps, target }, choice) {
  if (!step) return { node: byId("undo"), text: t("lesson.undo", { target }) };
  const chosen = piles.find((pile) => pile.slot === choice?.slot);
  const isSwapped = chosen?.value === step.right && "+*".includes(step.op);
  const [left, right] = isSwapped ? [step.right, step.left] : [step.left, step.right];
  /** @type {(value: string, taken?: number) => HTMLElement} */
  const card = (value, taken) => cardButtons[piles.find((pile) => pile.value === value && pile.slot !== taken)?.slot ?? 0];

  if (chosen?.value !== left) {
    return { node: card(left), text: t(steps.length === 0 ? "lesson.first" : "lesson.again", { value: left, target }) };
  }
  if (choice?.op !== step.op) {
    const node = operatorButtons.find(({ value }) => value === step.op);
    return { node, text: t(steps.length === 0 ? "lesson.operator" : "lesson.carry_on", { value: left, op: SYMBOLS[step.op] }) };
  }
  const sum = `${left} ${SYMBOLS[step.op]} ${right} = ${step.result}`;
  return { node: card(right, chosen.slot), text: t("lesson.second", { value: right, sum }) };
}
