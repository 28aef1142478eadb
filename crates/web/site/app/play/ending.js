// What is shown once a round is over.

import { byId, element, fill } from "../dom.js";
import { solutionList, worked } from "../draw/lists.js";
import { t, word } from "../text/text.js";
import { otherSolutions } from "./progress.js";
import { seatName } from "./results.js";

/** @import { Round, Run } from "../make24.js" */
/** @import { Reply, Solution } from "../types.js" */

/** The solutions of the round on show, which may still be on their way. @type {{key: string, reply?: Reply<Solution[]>} | null} */
let others = null;

/**
 * @param {Run} run
 * @param {Round | null} round
 */
export function drawEnding(run, round) {
  const ending = round?.ending;
  byId("ending").hidden = round !== null && !ending;
  byId("banner").hidden = !ending || (run.over && !byId("summary").hidden);
  byId("ending-details").hidden = byId("share-ended").hidden = !ending;
  fill(byId("next"), t(byId("summary").hidden ? "next" : "next.after"));
  if (!ending) others = null;
  else {
    drawBanner(run, round, ending);
    drawDetails(round, ending.answer);
  }
}

/**
 * @param {Run} run
 * @param {Round} round
 * @param {NonNullable<Round["ending"]>} ending
 */
function drawBanner({ duel }, round, { code, won, points }) {
  const banner = byId("banner");
  banner.classList.toggle("won", won || points > 0);
  if (!duel) return fill(banner, t(`ending.${code}`), " ", (won || points > 0) && element("b", {}, round.practice ? t("practice") : `+${points}`));
  const scorer = duel.buzzed === null ? null : Number(Boolean(duel.buzzed) === won);
  fill(banner, scorer === null ? t("duel.nobody") : t("duel.point", { name: seatName(duel, scorer) }));
}

/**
 * @param {Round} round
 * @param {Solution | null} answer
 */
async function drawDetails(round, answer) {
  const own = answer ? [element("h2", {}, t("after.answer")), ...worked(answer)] : [];
  const key = JSON.stringify([round.link, answer]);
  const shown = (others = others?.key === key ? others : { key });
  if (!shown.reply) {
    fill(byId("ending-details"), ...own, element("p", { class: "muted" }, t("solve.searching")));
    shown.reply = await otherSolutions(round.quick);
  }
  if (shown === others) fill(byId("ending-details"), ...own, ...solutions(shown.reply, round));
}

/**
 * @param {Reply<Solution[]>} reply
 * @param {Round} round
 */
function solutions({ ok: found, error }, { ending, target }) {
  if (error) return [element("p", { class: "muted" }, word(error))];
  const [count, isSolved] = [found.length, ending?.code === "solved"];
  if (count > 0) return [element("h2", {}, t(isSolved ? "after.others" : "solutions", { count })), solutionList(found)];
  return [isSolved ? element("h2", {}, t("after.only")) : element("p", {}, t("after.unsolvable", { target }))];
}
