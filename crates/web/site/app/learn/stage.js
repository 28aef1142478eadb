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
export function stageFigures({ chapter, stars: worth }, { laps, length }, { ending }) {
  return [
    ["chapter", t("learn.chapter"), chapter.number],
    ["hand", t("hand"), `${laps.length + (ending ? 0 : 1)}/${length}`],
    ["stars", t(ending ? "stars.won" : "stars.to_win"), stars(ending?.won === false ? 0 : worth)],
  ];
}

/**
 * @param {Stage} stage
 * @param {Run} run
 */
export function stageName({ chapter, passMark }, { length }) {
  return passMark === null ? title(chapter) : t("learn.test.rule", { count: passMark, total: length ?? 0 });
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
  return won < 3 ? [...own, heading("stars.rule"), starRule(), note("stars.again")] : own;
}

/**
 * @param {Stage} stage
 * @param {Run} run
 * @param {(link: string) => void} open
 * @returns {[title: string, body: Child, ...actions: Child[]]}
 */
export function stageSummary({ chapter, passMark, passed, onward: leg }, { laps }, open) {
  const body = (/** @type {string | false} */ text) => element("div", { class: "earned" }, starCount([chapter]), text && element("p", {}, text));
  if (passMark === null) return [t("learn.practised"), body(!chapter.passed && t("learn.practised.about"))];
  if (passed) return [t("milestone.chapter", { count: chapter.number }), body(!leg && t("learn.complete"))];
  const count = laps.filter((lap) => lap.millis !== null && lap.hints === 0).length;
  const practise = chapter.open && button(t("learn.practise"), () => open(chapter.link), { class: "gold", "data-action": "practise" });
  const again = button(t("again"), () => open(chapter.test), { class: "on-felt", "data-action": "again" });
  return [t("learn.not_yet"), body(t("learn.not_yet.about", { count, needed: passMark })), practise, again];
}

/**
 * The words on the button that leaves the summary.
 * @param {Stage} stage
 */
export function stageOnward({ onward: leg }) {
  return leg ? onward(leg) : t("learn.play_on");
}
