// The words and figures around the table.

import { dayInWords, today } from "../dates.js";
import { byId, element, fill } from "../dom.js";
import { dots, number, stepItems } from "../draw/numbers.js";
import { terms } from "../draw/terms.js";
import { stageFigures, stageName } from "../learn/stage.js";
import { settings } from "../settings.js";
import { markTab } from "../tabs.js";
import { catalogued, t } from "../text/text.js";
import { timer } from "./clock.js";
import { seatName } from "./results.js";

/** @import { GameView, Round, Run } from "../make24.js" */

/** @typedef {[id: string, label: string, value: Node | string | number]} Figure */

/**
 * @param {GameView} game
 * @param {Run} run
 * @param {Round | null} round
 */
export function drawStatus(game, run, round) {
  const cell = (/** @type {Figure} */ [id, label, value]) =>
    element("div", {}, element("dt", {}, label), element("dd", { id }, typeof value === "number" ? String(value) : value));
  fill(byId("scoreboard"), ...figures(game, run, round).map(cell));
  markTab(game.stage ? "learn" : "play");
  fill(byId("mode-name"), t(game.stage ? "learn.games" : `mode.${run.mode}`));
  fill(byId("goal"), ...(round ? [t("goal"), number(round.target)] : [t(run.daily ? "daily" : "source.set")]));
  const [technique, rules] = [run.technique && catalogued(`technique.${run.technique}`), round ? terms(round.rules) : []];
  fill(byId("terms"), [source(game, run), technique, ...(game.stage ? rules.slice(0, 1) : rules)].filter(Boolean).join(" · "));

  const isAside = game.source !== "dealt" && (game.source !== "link" || run.race);
  byId("daily").hidden = run.daily ? run.daily.date === today() : isAside;
  byId("daily").classList.toggle("played", game.lastDaily === today());
  // A phone has room for two of these. Once a daily is over, "Keep playing" leads back.
  byId("open-days").hidden = !run.daily || !(run.over || byId("daily").hidden);
  byId("leave").hidden = !isAside || (run.daily !== null && run.over);
  fill(byId("leave"), t(game.stage ? "learn.map" : game.source === "lesson" ? "lesson.skip" : run.daily ? "back" : "leave"));
  if (round) drawControls(game, run, round);
}

/**
 * @param {GameView} game
 * @param {Run} run
 * @param {Round} round
 */
function drawControls(game, run, round) {
  const isGuided = game.source === "lesson" || Boolean(game.stage?.question);
  const isUnclaimed = run.duel?.buzzed === null;
  byId("buzzers").hidden = !isUnclaimed || round.ending !== null;
  for (const seat of [0, 1]) if (run.duel) fill(byId(`buzzer-${seat}`), seatName(run.duel, seat));
  byId("answer-form").hidden = isUnclaimed || isGuided;
  byId("share").hidden = isGuided || game.stage !== null;
  byId("hint").hidden = isGuided || run.duel !== null;
  byId("no-solution").hidden = !run.mayBeUnsolvable || round.nearest !== null;
  byId("give-up").hidden = isGuided;
  const isFree = round.practice && !run.race;
  byId("hints-left").hidden = isFree;
  fill(byId("hints-left"), String(game.hintsLeft));
  byId("hint").setAttribute("aria-label", isFree ? t("hint") : t("hint.left", { count: game.hintsLeft }));
  const stop = t(game.stage ? "learn.show_how" : run.sprint || isUnclaimed ? "skip" : "give_up");
  fill(byId("give-up"), round.nearest === null ? stop : t("settle", { value: round.nearest }));
  byId("give-up").classList.toggle("gold", round.nearest !== null);
  fill(byId("working"), ...stepItems(round.steps));
}

/**
 * @param {GameView} game
 * @param {Run} run
 * @param {Round | null} round
 * @returns {Figure[]}
 */
function figures(game, run, round) {
  if (game.stage && round) return stageFigures(game.stage, run, round);
  const hasClock = round && (round.limit !== null || run.race || (run.clock && settings.clock));
  /** @type {Figure[]} */
  const time = hasClock ? [["time", t(round.limit === null ? "time" : "time.left"), timer]] : [];
  /** @type {Figure} */
  const score = ["score", t("score"), game.score];
  const won = run.laps.filter((lap) => lap.millis !== null).length;
  if (run.duel) return [["seat-0", seatName(run.duel, 0), run.duel.points[0]], ...time, ["seat-1", seatName(run.duel, 1), run.duel.points[1]]];
  if (run.sprint) return [["solved", t("solved"), won], ["best", t("sprint.best_label"), run.sprint.best || "–"], ...time];
  if (run.length === null || run.length === 1) {
    return [score, ["streak", t("streak"), game.streak], ["level", t("level"), dots(game.level)], ...time];
  }
  const at = run.laps.length + (round && !round.ending ? 1 : 0);
  /** @type {Figure} */
  const tally = run.daily ? ["days-in-a-row", t("daily.streak"), game.dailyStreak] : ["solved", t("solved"), won];
  return [score, ["hand", t("hand"), `${at}/${run.length}`], tally, ...time];
}

/**
 * @param {GameView} game
 * @param {Run} run
 */
function source(game, run) {
  if (game.stage) return stageName(game.stage, run);
  if (run.daily) return t("source.daily_of", { date: dayInWords(run.daily.date, { day: "numeric", month: "short" }) });
  if (run.rival) return t("source.rival", { name: run.rival.name || t("rival") });
  return game.source !== "dealt" && t(`source.${game.source === "link" && run.length !== 1 ? "set" : game.source}`);
}
