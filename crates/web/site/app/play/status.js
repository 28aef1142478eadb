// The words and figures around the table.

import { byId, element, fill } from "../dom.js";
import { SYMBOLS, dots, number, stepItems } from "../draw/numbers.js";
import { t, word } from "../text/text.js";

/** @import { GameView, Message, Round, Rules } from "../types.js" */
/** @import { Choice } from "./table.js" */

/**
 * @param {GameView} game
 * @param {Round} round
 */
export function drawStatus(game, round) {
  fill(byId("score"), String(game.score));
  fill(byId("streak"), String(game.streak));
  fill(byId("level"), dots(game.level));
  fill(byId("goal"), t("goal"), number(round.target));
  fill(byId("terms"), [t(`source.${game.source}`), ...terms(round.rules)].join(" · "));
  fill(byId("hints-left"), String(game.hintsLeft));
  byId("hint").setAttribute("aria-label", t("hint.left", { count: game.hintsLeft }));
  fill(byId("working"), ...stepItems(round.steps));
}

/**
 * The line under the table: why a move was refused, else the hint, else what to do next.
 * @param {Round} round
 * @param {Choice} choice
 * @param {Message | string | null} refusal a message from Rust or the key of a phrase
 */
export function drawCoach(round, choice, refusal) {
  const coach = byId("coach");
  const { hint } = round;
  const refused = refusal && (typeof refusal === "string" ? t(refusal) : word(refusal));
  const main = hint ? word(hint) : !refused && guidance(round, choice);
  const lines = [main && element("p", {}, main), refused && element("p", { class: "refusal" }, refused)];
  coach.className = `coach ${hint ? "hint" : refused || round.stuck ? "wrong" : ""}`;
  // A screen reader repeats whatever is put here, changed or not.
  if (coach.textContent !== lines.map((line) => (line ? line.textContent : "")).join("")) fill(coach, ...lines);
}

/**
 * @param {Round} round
 * @param {Choice} choice
 */
function guidance({ stuck, piles, target }, choice) {
  if (stuck) return t("coach.stuck", { value: piles[0].value, target });
  const chosen = piles.find((pile) => pile.slot === choice?.slot);
  if (!chosen) return t("coach.first");
  return choice?.op ? t("coach.second", { left: chosen.value, op: SYMBOLS[choice.op] }) : t("coach.operator");
}

/**
 * How the rules differ from the classic game's.
 * @param {Rules} rules
 */
function terms(rules) {
  const operators = [...rules.operators].map((op) => SYMBOLS[op]);
  return [
    operators.length < Object.keys(SYMBOLS).length && t("terms.operators", { operators: operators.join(" ") }),
    !rules.fractions && t("terms.no_fractions"),
    !rules.negatives && t("terms.no_negatives"),
    rules.subset && t("terms.subset"),
  ].filter(Boolean);
}
