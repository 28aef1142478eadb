// What a chapter of the journey adds to the table: its figures, the end of a hand, and the end of the chapter.

import { button, element } from "../dom.js";
import { worked } from "../draw/lists.js";
import { t } from "../text/text.js";
import { onward, starCount, starRule, stars, tip, title } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Round, Run, Stage } from "../make24.js" */

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {Round} round
 * @returns {import("../play/status.js").Figure[]}
 */
export function stageFigures({ chapter, passMark, stars: worth }, run, { ending }) {
  return [
    ["chapter", t(passMark === null ? "learn.chapter" : "learn.test"), chapter.number],
    ["hand", t("hand"), `${run.laps.length + (ending ? 0 : 1)}/${run.length}`],
    passMark === null ? ["stars", t(ending ? "stars.won" : "stars.to_win"), stars(ending?.won === false ? 0 : worth)] : ["wins", t("learn.test.wins"), unaided(run)],
  ];
}

/**
 * @param {Stage} stage
 * @param {Run} run
 */
export function stageName({ chapter, origin, passMark }, { length }) {
  if (passMark !== null) return t("learn.test.rule", { count: passMark, total: length ?? 0 });
  return origin === chapter.number ? title(chapter) : t("learn.origin", { chapter: origin });
}

/**
 * What to say before the first tap, if the hand is not an ordinary one.
 * @param {Stage} stage
 */
export function stageAdvice({ passMark, back }) {
  return passMark !== null ? t("learn.test.coach") : back ? t("learn.back") : null;
}

/**
 * @param {Stage} stage
 * @param {boolean} isWon
 * @returns {Child[]}
 */
export function stageBanner(stage, isWon) {
  return isWon ? [t("ending.solved"), " ", stars(stage.stars)] : [t("learn.missed")];
}

/**
 * What there is to learn from a hand that has ended.
 * @param {Stage} stage
 * @param {Round} round
 * @returns {Child[]}
 */
export function stageDetails({ chapter, question, stars: won }, { ending, solution }) {
  const heading = (/** @type {string} */ key) => element("h2", {}, t(key));
  const note = (/** @type {string} */ key) => element("p", { class: "muted" }, t(key));
  if (!ending?.answer) {
    return [heading("learn.how"), ...(solution ? worked(solution) : []), note("learn.comes_back")];
  }
  const own = [heading("after.answer"), ...worked(ending.answer)];
  if (question) return [heading("learn.trick"), element("p", { class: "lesson" }, tip(chapter)), ...own, heading("stars.rule"), starRule()];
  return [won < 3 && note(`stars.why.${won}`), ...own];
}

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {(link: string) => void} open
 * @returns {[title: string, body: Child, ...actions: Child[]]}
 */
export function stageSummary({ chapter, passMark, passed, onward: leg }, run, open) {
  /** @type {(figure: Child, text: string | false) => Child} */
  const body = (figure, text) => element("div", { class: "earned" }, figure, text && element("p", {}, text));
  if (passMark === null) return [t("learn.practised"), body(starCount([chapter], false), !chapter.passed && t("learn.practised.about"))];
  if (passed) return [t("milestone.chapter", { count: chapter.number }), body(starCount([chapter]), !leg && t("learn.complete"))];
  const count = unaided(run);
  const practise = chapter.open && button(t("learn.practise"), () => open(chapter.link), { class: "gold", "data-action": "practise" });
  const again = leg?.link !== chapter.test && button(t("learn.test.again"), () => open(chapter.test), { class: "on-felt", "data-action": "again" });
  return [t("learn.not_yet"), body(null, t("learn.not_yet.about", { count, needed: passMark })), practise, again];
}

/**
 * The words on the button that leaves the summary.
 * @param {Stage} stage
 */
export function stageOnward({ onward: leg }) {
  return leg ? onward(leg) : t("learn.play_on");
}

/**
 * How many hands were won without a hint.
 * @param {Run} run
 */
function unaided({ laps }) {
  return laps.filter((lap) => lap.millis !== null && lap.hints === 0).length;
}
