// The view of a player's progress: figures and charts for one game, and the hands of all.

import { button, byId, element, fill } from "../dom.js";
import { tenths } from "../draw/numbers.js";
import { starCount } from "../learn/parts.js";
import { GAMES } from "../picker.js";
import { over } from "../play/modes.js";
import { ask, game, watchProgress } from "../play/progress.js";
import { t } from "../text/text.js";
import { kindBars, trendChart } from "./charts.js";
import { log } from "./log.js";
import { missList } from "./misses.js";
import { playerName, setUpPlayers } from "./players.js";
import { raceList } from "./races.js";

/** @import { Figures } from "../make24.js" */

/** The game whose figures were asked for, in place of the one on the table. @type {string | null} */
let chosen = null;

export const view = { draw, leave: () => (chosen = null) };

function draw() {
  if (byId("log-view").hidden) return;
  const { players, player, dailyStreak, played } = game();
  const name = shownGame();
  /** @type {Figures} */
  const stats = ask((session) => session.stats(name));
  const chip = (/** @type {string} */ each) => button(t(`mode.${each}`), () => choose(each), { "data-mode": each, "aria-pressed": String(each === name) });
  const time = (/** @type {number | null} */ millis) => (millis === null ? "–" : tenths(millis));
  const figures = {
    median: time(stats.median),
    best: time(stats.best),
    score: stats.score,
    won: `${stats.won}/${stats.played}`,
    best_streak: stats.bestStreak,
    best_sprint: stats.bestSprint || "–",
    ...(name === "classic" && { daily: dailyStreak }),
  };
  const figure = (/** @type {[string, string | number]} */ [key, value]) =>
    element("div", {}, element("dt", {}, t(`stats.${key}`)), element("dd", { id: `log-${key}` }, String(value)));

  fill(byId("player-name"), playerName(players[player]));
  fill(byId("stats-modes"), ...GAMES.filter((each) => played.includes(each) || each === name).map(chip));
  fill(byId("figures"), ...Object.entries(figures).map(figure));
  fill(byId("trend"), trendChart(stats.trend));
  fill(byId("kinds"), kindBars(stats.kinds));
  fill(byId("drill"), t("drill", { count: stats.missed }));
  byId("drill").hidden = stats.missed === 0;
  fill(byId("misses"), missList(stats.misses));
  fill(byId("log-journey"), element("h2", {}, t("nav.learn")), starCount(ask((session) => session.journey()).chapters));
  const races = ask((session) => session.races());
  byId("races-kept").hidden = races.length === 0;
  fill(byId("race-list"), raceList(races));
  fill(byId("log"), log(ask((session) => session.log())));
}

function shownGame() {
  return chosen ?? game().run?.mode ?? "classic";
}

/** @param {string} name */
function choose(name) {
  chosen = name;
  draw();
  /** @type {HTMLElement | null} */ (byId("stats-modes").querySelector("[aria-pressed=true]"))?.focus();
}

byId("drill").addEventListener("click", () => (location.hash = `play?${over(game().games[shownGame()], "drill=yes")}`));
setUpPlayers(draw);
watchProgress(draw);
