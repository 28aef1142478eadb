// What lies on the table in place of the cards: the cover before a race, and the summary after one.

import { dayInWords, today } from "../dates.js";
import { button, byId, element, fill } from "../dom.js";
import { minutesAndSeconds, tenths } from "../draw/numbers.js";
import { stageSummary } from "../learn/stage.js";
import { share } from "../share.js";
import { t } from "../text/text.js";
import { outcome, tally } from "./results.js";

/** @import { Child } from "../dom.js" */
/** @import { GameView, Round, Run } from "../make24.js" */

/**
 * @param {Run} run
 * @param {Round} round
 */
export function drawCover(run, round) {
  const [kind, args] = cover(run, round);
  const limit = run.race && round.limit !== null && !run.sprint && t("cover.limit.about", { count: Math.round(round.limit / 1000) });
  fill(byId("cover-title"), t(`cover.${kind}`, args));
  fill(byId("cover-text"), [t(`cover.${kind}.about`, args), kind !== "limit" && kind !== "countdown" && limit].filter(Boolean).join(" "));
}

/**
 * @param {Run} run
 * @param {Round} round
 * @returns {[kind: string, args: Record<string, string | number>]}
 */
function cover({ duel, sprint, length, rival, mode }, { limit }) {
  if (duel) return ["duel", { count: duel.goal }];
  if (sprint) return ["sprint", { time: minutesAndSeconds(sprint.millis) }];
  if (length && length > 1) return [rival ? "rival" : "set", { count: length, name: rival?.name || t("rival") }];
  return [mode === "countdown" ? "countdown" : "limit", { count: Math.round((limit ?? 0) / 1000) }];
}

/**
 * Shows the summary, if the course is over and has one.
 * @param {GameView} game
 * @param {Run} run
 * @param {(link: string) => void} open
 */
export function drawSummary(game, run, open) {
  const sheet = byId("summary");
  sheet.hidden = !run.over || (game.source === "link" && !run.race);
  if (sheet.hidden) return fill(sheet);
  const [title, body, ...actions] = game.stage ? stageSummary(game.stage, run, open) : summary(game, run, open);
  fill(sheet, element("h2", {}, title), body, element("div", { class: "chips" }, ...actions));
}

/**
 * @param {GameView} game
 * @param {Run} run
 * @param {(link: string) => void} open
 * @returns {[title: string, body: Child, ...actions: Child[]]}
 */
function summary(game, run, open) {
  const { daily, sprint, duel, rival, challenge, laps } = run;
  const times = laps.map((lap) => lap.millis);
  const [title, { count }] = [outcome(run), tally(times)];
  /** @type {(key: string, action: () => void, style?: string) => Child} */
  const action = (key, act, style = "gold") => button(t(key), act, { class: style, "data-action": key });
  const again = action("again", () => open(run.link), challenge ? "on-felt" : "gold");

  if (game.source === "lesson") {
    const starter = action("lesson.starter", () => open(game.games.starter), "on-felt");
    return [t("lesson.done"), element("p", {}, t("lesson.done.about")), starter];
  }
  if (duel) return [title, element("p", { class: "big" }, duel.points.join(" : ")), again];
  if (sprint) {
    const note = sprint.best !== null && count > 0 && t(count >= sprint.best ? "sprint.record" : "sprint.best", { count: sprint.best });
    const body = element("div", {}, element("p", { class: "big" }, String(count)), note && element("p", {}, note));
    return [title, body, again];
  }
  if (daily) {
    const streak = game.dailyStreak > 0 && element("p", {}, t("daily.days", { count: game.dailyStreak }));
    const body = element("div", {}, squares(run), streak);
    return [title, body, action("daily.share", () => shareDaily(game, run, daily))];
  }
  const body = rival ? timeTable([t("you"), times], [rival.name || t("rival"), rival.times]) : timeTable([t("time"), times]);
  const send = challenge && action(rival ? "challenge.back" : "challenge", () => share("race", `play?${challenge}`));
  return [title, body, send, game.source === "set" && again];
}

/** @param {Run} run */
function squares({ laps }) {
  const square = (/** @type {Run["laps"][number]} */ { millis, hints }) => {
    const kind = millis === null ? "missed" : hints > 0 ? "helped" : "clean";
    return element("li", { class: kind }, element("b", {}, t(`lap.${kind}`)), millis !== null && tenths(millis));
  };
  return element("ol", { class: "squares" }, ...laps.map(square));
}

/** @param {[heading: string, times: (number | null)[]][]} columns */
function timeTable(...columns) {
  /** @type {(label: string, times: (number | null)[], isMarked: boolean) => Child} */
  const row = (label, times, isMarked) => {
    const best = Math.min(...times.map((time) => time ?? Infinity));
    const cell = (/** @type {number | null} */ time) =>
      element("td", isMarked && time === best ? { class: "best" } : {}, time === null ? t("lap.missed") : tenths(time));
    return element("tr", {}, element("th", { scope: "row" }, label), ...times.map(cell));
  };
  const head = element("tr", {}, ...[t("hand"), ...columns.map(([heading]) => heading)].map((text) => element("th", { scope: "col" }, text)));
  const rows = columns[0][1].map((_, at) => row(String(at + 1), columns.map(([, times]) => times[at]), columns.length > 1));
  const totals = row(t("total"), columns.map(([, times]) => tally(times).millis), false);
  const solved = columns.map(([, times]) => element("td", {}, String(tally(times).count)));
  const counts = columns.length > 1 && element("tr", {}, element("th", { scope: "row" }, t("solved")), ...solved);
  const table = element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows), element("tfoot", {}, counts, totals));
  return element("div", { class: "times", tabindex: "0" }, table);
}

/**
 * @param {GameView} game
 * @param {Run} run
 * @param {NonNullable<Run["daily"]>} daily
 */
function shareDaily(game, run, { date, squares: marks }) {
  const isToday = date === today();
  const streak = isToday && game.dailyStreak > 1 && `🔥 ${game.dailyStreak}`;
  const result = [marks, minutesAndSeconds(tally(run.laps.map((lap) => lap.millis)).millis), streak].filter(Boolean).join("  ");
  share("daily", isToday ? "daily" : `play?${run.link}`, t("daily.heading", { date: dayInWords(date) }), result);
}
