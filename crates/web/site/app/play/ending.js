// What is shown once a round is over.

import { byId, element, fill } from "../dom.js";
import { stageBanner, stageDetails, stageOnward } from "../learn/stage.js";
import { t } from "../text/text.js";
import { seatName } from "./results.js";
import { drawSolutions, forgetSolutions } from "./solutions.js";

/** @import { GameView, Round, Run } from "../make24.js" */

/**
 * @param {GameView} game
 * @param {Run} run
 */
export function drawEnding({ round, stage }, run) {
  const ending = round?.ending;
  const isLast = !byId("summary").hidden;
  byId("ending").hidden = round !== null && !ending;
  byId("play-view").classList.toggle("ended", Boolean(ending));
  byId("banner").hidden = !ending || isLast;
  byId("ending-details").hidden = !ending;
  byId("share-ended").hidden = !ending || stage !== null;
  fill(byId("next"), isLast && stage ? stageOnward(stage) : t(isLast ? "next.after" : "next"));
  if (!ending) return forgetSolutions();
  byId("banner").classList.toggle("won", ending.won || ending.points > 0);
  fill(byId("banner"), ...(stage ? stageBanner(stage, ending.won) : banner(run, round, ending)));
  if (stage) fill(byId("ending-details"), ...stageDetails(stage, round));
  else drawSolutions(round);
}

/**
 * @param {Run} run
 * @param {Round} round
 * @param {NonNullable<Round["ending"]>} ending
 */
function banner({ duel }, round, { code, won, points }) {
  if (!duel) return [t(`ending.${code}`), " ", (won || points > 0) && element("b", {}, round.practice ? t("practice") : `+${points}`)];
  const scorer = duel.buzzed === null ? null : Number(Boolean(duel.buzzed) === won);
  return [scorer === null ? t("duel.nobody") : t("duel.point", { name: seatName(duel, scorer) })];
}
