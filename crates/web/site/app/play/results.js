// The result of a race, in words and figures.

import { minutesAndSeconds } from "../draw/numbers.js";
import { t } from "../text/text.js";

/** @import { Run } from "../make24.js" */

/**
 * Who has won, or else how much was solved.
 * @param {Run} run
 */
export function outcome(run) {
  const { duel, sprint, rival, laps } = run;
  if (duel) return t("duel.winner", { name: seatName(duel, Number(duel.points[1] > duel.points[0])) });
  if (sprint) return t("sprint.over", { time: minutesAndSeconds(sprint.millis) });
  if (!rival) return t("summary.solved", tally(laps.map((lap) => lap.millis)));
  if (rival.lead === 0) return t("rival.tied");
  return rival.lead > 0 ? t("rival.won") : t("rival.lost", { name: rival.name || t("rival") });
}

/**
 * @param {NonNullable<Run["duel"]>} duel
 * @param {number} seat
 */
export function seatName({ names }, seat) {
  return names[seat] || t(`seat.${seat}`);
}

/** @param {(number | null)[]} times null for a hand that was missed */
export function tally(times) {
  const won = times.filter((time) => time !== null);
  return { count: won.length, total: times.length, millis: won.reduce((total, time) => total + time, 0) };
}
