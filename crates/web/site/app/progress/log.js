// The list of finished hands.

import { dayInWords } from "../dates.js";
import { element } from "../dom.js";
import { cardFace, valueList } from "../draw/cards.js";
import { pagedList } from "../draw/lists.js";
import { minutesAndSeconds, number, showAs, shown } from "../draw/numbers.js";
import { t } from "../text/text.js";

/** @import { Entry } from "../make24.js" */

/** @param {Entry[]} entries the latest first */
export function log(entries) {
  return entries.length > 0 ? pagedList("entries", entries, entry) : element("p", { class: "panel empty" }, t("log.empty"));
}

/** @param {Entry} entry */
function entry({ cards, target, link, mode, source, date, ending, millis, hintsUsed, practice }) {
  showAs(mode);
  const label = t("log.open", { cards: valueList(cards), target });
  const hand = { class: "hand", href: `#solve?${link}`, "aria-label": label, title: label };
  const facts = [
    t(`did.${ending.code}`),
    minutesAndSeconds(millis),
    hintsUsed > 0 && t("log.hints", { count: hintsUsed }),
    t(`mode.${mode}`),
    source !== "dealt" && t(`source.${source}`),
    date && dayInWords(date),
  ];
  return element(
    "li",
    { class: ending.won || ending.points > 0 ? "panel entry won" : "panel entry" },
    element("a", hand, ...cards.map(cardFace), element("span", { class: "aim" }, "→", number(target))),
    element("p", { class: "points" }, practice ? t("practice") : ending.points > 0 ? `+${ending.points}` : "0"),
    element(
      "p",
      { class: "outcome" },
      ending.answer && element("span", { class: "expression" }, `${shown(ending.answer.expression)} = `, number(ending.answer.value)),
      element("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
  );
}
