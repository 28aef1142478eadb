// The view of finished hands.

import { byId, element, fill } from "./dom.js";
import { cardFace, valueList } from "./draw/cards.js";
import { pagedList } from "./draw/lists.js";
import { minutesAndSeconds, number } from "./draw/numbers.js";
import { finishedRounds, game, watchProgress } from "./play/progress.js";
import { t } from "./text/text.js";

export const logView = { draw };

watchProgress(draw);

function draw() {
  if (byId("log-view").hidden) return;
  const { score, won, bestStreak } = game();
  const rounds = finishedRounds();
  fill(byId("log-score"), String(score));
  fill(byId("log-won"), String(won));
  fill(byId("log-best"), String(bestStreak));
  const empty = element("p", { class: "panel empty" }, t("log.empty"));
  fill(byId("log"), rounds.length > 0 ? pagedList("entries", rounds, entry) : empty);
}

/** @param {import("./types.js").Round} round */
function entry({ cards, link, ending, millis, hintsUsed }) {
  const label = t("log.open", { cards: valueList(cards) });
  const hand = { class: "hand", href: `#solve?${link}`, "aria-label": label, title: label };
  const answer = ending?.answer;
  const outcome = answer ? [`${answer.expression} = `, number(answer.value)] : [t(`ending.${ending?.code}`)];
  const facts = [minutesAndSeconds(millis), hintsUsed > 0 && t("log.hints", { count: hintsUsed })];
  return element(
    "li",
    { class: ending?.won ? "panel entry won" : "panel entry" },
    element("a", hand, ...cards.map(cardFace)),
    element(
      "p",
      { class: "outcome" },
      element("span", { class: "expression" }, ...outcome),
      element("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    element("p", { class: "points" }, ending?.won ? `+${ending.points}` : "0"),
  );
}
