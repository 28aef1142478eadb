// The calendar of dailies, in which an earlier day can be picked.

import { dayInWords, dayOf, today } from "../dates.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, byId, element, fill } from "../dom.js";
import { t } from "../text/text.js";
import { ask, game } from "./progress.js";

/** @import { Day } from "../make24.js" */

/** @param {string} day */
export function dailyLink(day) {
  return `mode=classic&daily=${day}&v=1`;
}

/** @param {(link: string) => void} open */
export function setUpDays(open) {
  let monthsBack = 0;
  const turn = (/** @type {number} */ months) => draw((monthsBack = Math.max(months, 0)), open);
  byId("open-days").addEventListener("click", () => {
    turn(0);
    openDialog(byId("days"));
  });
  byId("earlier-month").addEventListener("click", () => turn(monthsBack + 1));
  byId("later-month").addEventListener("click", () => turn(monthsBack - 1));
}

/**
 * @param {number} monthsBack
 * @param {(link: string) => void} open
 */
function draw(monthsBack, open) {
  const now = new Date();
  const date = (/** @type {number} */ day) => new Date(now.getFullYear(), now.getMonth() - monthsBack, day, 12);
  /** @type {Day[]} */
  const played = ask((session) => session.days());
  const cell = (/** @type {Date} */ when) => {
    const day = dayOf(when);
    if (when.getMonth() !== date(1).getMonth()) return element("span");
    const result = played.find((each) => each.date === day);
    const state = result ? (result.onTime ? "kept" : result.finished ? "late" : "begun") : "open";
    const pick = () => {
      closeDialog();
      open(dailyLink(day));
    };
    const node = button(String(when.getDate()), pick, { class: state, "data-day": day, "aria-label": `${dayInWords(day)}: ${t(`day.${state}`)}` });
    node.disabled = day > today();
    if (day === today()) node.setAttribute("aria-current", "date");
    return node;
  };
  // Weeks start on Monday.
  const first = 1 - ((date(1).getDay() + 6) % 7);
  const dates = Array.from({ length: 42 }, (_, index) => date(first + index));
  const weekdays = dates.slice(0, 7).map((when) => element("span", { "aria-hidden": "true" }, dayInWords(dayOf(when), { weekday: "narrow" })));

  const { dailyStreak } = game();
  fill(byId("days-streak"), dailyStreak > 0 && `${t("daily.days", { count: dailyStreak })} `, t("days.about"));
  fill(byId("month"), dayInWords(dayOf(date(1)), { month: "long", year: "numeric" }));
  fill(byId("calendar"), ...weekdays, ...dates.map(cell));
  byId("later-month").setAttribute("aria-disabled", String(monthsBack === 0));
}
