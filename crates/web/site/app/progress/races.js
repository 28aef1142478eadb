// The list of finished races.

import { dayInWords } from "../dates.js";
import { element } from "../dom.js";
import { pagedList } from "../draw/lists.js";
import { tenths } from "../draw/numbers.js";
import { outcome, tally } from "../play/results.js";
import { t } from "../text/text.js";

/** @import { Run } from "../make24.js" */

/** @param {Run[]} races the latest first */
export function raceList(races) {
  return pagedList("entries", races, race);
}

/** @param {Run} run */
function race(run) {
  const { duel, sprint, rival, laps } = run;
  const result = (/** @type {(number | null)[]} */ times) => {
    const { count, total, millis } = tally(times);
    return `${count}/${total}, ${tenths(millis)}`;
  };
  const own = laps.map((lap) => lap.millis);
  const figures = duel ? duel.points.join(" : ") : sprint ? String(tally(own).count) : result(own);
  const kind = t(`source.${duel ? "duel" : sprint ? "sprint" : "set"}`);
  const facts = [rival && `${rival.name || t("rival")} ${result(rival.times)}`, kind, t(`mode.${run.mode}`), dayInWords(run.date)];
  // Only a race of known hands has a result to go back to.
  const title = run.challenge ? element("a", { href: `#play?${run.link}` }, outcome(run)) : element("b", {}, outcome(run));
  return element("li", { class: "panel entry race" }, title, element("b", {}, figures), element("p", { class: "muted" }, facts.filter(Boolean).join(" · ")));
}
