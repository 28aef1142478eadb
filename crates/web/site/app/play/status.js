// The words and figures around the table.

import { dayInWords, today } from "../dates.js";
import { byId, element, fill } from "../dom.js";
import { SYMBOLS, dots, number, stepItems } from "../draw/numbers.js";
import { settings } from "../settings.js";
import { t } from "../text/text.js";
import { timer } from "./clock.js";
import { seatName } from "./results.js";

/** @import { GameView, Round, Rules, Run } from "../make24.js" */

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
  fill(byId("mode-name"), t(`mode.${run.mode}`));
  fill(byId("goal"), ...(round ? [t("goal"), number(round.target)] : [t(run.daily ? "daily" : "source.set")]));
  fill(byId("terms"), [source(game, run), ...(round ? terms(round.rules) : [])].filter(Boolean).join(" · "));

  const isAside = game.source !== "dealt" && (game.source !== "link" || run.race);
  byId("daily").hidden = run.daily ? run.daily.date === today() : isAside;
  byId("daily").classList.toggle("played", game.lastDaily === today());
  // A phone has room for two of these. Once a daily is over, "Keep playing" leads back.
  byId("open-days").hidden = !run.daily || !(run.over || byId("daily").hidden);
  byId("leave").hidden = !isAside || (run.daily !== null && run.over);
  fill(byId("leave"), t(game.source === "lesson" ? "lesson.skip" : run.daily ? "back" : "leave"));
  if (round) drawControls(game, run, round);
}

/**
 * @param {GameView} game
 * @param {Run} run
 * @param {Round} round
 */
function drawControls(game, run, round) {
  const isLesson = game.source === "lesson";
  const isUnclaimed = run.duel?.buzzed === null;
  byId("buzzers").hidden = !isUnclaimed || round.ending !== null;
  for (const seat of [0, 1]) if (run.duel) fill(byId(`buzzer-${seat}`), seatName(run.duel, seat));
  byId("answer-form").hidden = isUnclaimed || isLesson;
  byId("share").hidden = isLesson;
  byId("hint").hidden = isLesson || run.duel !== null;
  byId("no-solution").hidden = !run.mayBeUnsolvable || round.nearest !== null;
  byId("give-up").hidden = isLesson;
  const isFree = round.practice && !run.race;
  byId("hints-left").hidden = isFree;
  fill(byId("hints-left"), String(game.hintsLeft));
  byId("hint").setAttribute("aria-label", isFree ? t("hint") : t("hint.left", { count: game.hintsLeft }));
  const stop = run.sprint || isUnclaimed ? t("skip") : t("give_up");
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
  if (run.daily) return t("source.daily_of", { date: dayInWords(run.daily.date, { day: "numeric", month: "short" }) });
  if (run.rival) return t("source.rival", { name: run.rival.name || t("rival") });
  return game.source !== "dealt" && t(`source.${game.source === "link" && run.length !== 1 ? "set" : game.source}`);
}

/**
 * What is to be done with the cards, and how the rules differ from the classic game's.
 * @param {Rules} rules
 */
export function terms(rules) {
  const operators = [...rules.operators].map((op) => SYMBOLS[op]);
  const canSplit = rules.operators.includes("/");
  return [
    t(rules.subset ? "terms.subset" : "terms.every_card"),
    operators.length < Object.keys(SYMBOLS).length && t("terms.operators", { operators: operators.join(" ") }),
    !rules.fractions && canSplit && t("terms.no_fractions"),
    !rules.negatives && t("terms.no_negatives"),
  ].filter(Boolean);
}
