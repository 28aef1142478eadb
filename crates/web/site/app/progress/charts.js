// A player's times as pictures.

import { element, svgElement } from "../dom.js";
import { minutesAndSeconds, tenths } from "../draw/numbers.js";
import { t } from "../text/text.js";

/** @import { Figures } from "../make24.js" */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 150, 36, 9];
/** Heights of the scale, in seconds, whose halves are round too. */
const SCALES = [10, 20, 30, 40, 60, 90, 120, 180, 240, 600, 1200];

/**
 * A dot for each win, and a line through their running median.
 * @param {Figures["trend"]} trend
 */
export function trendChart(trend) {
  if (trend.length < 2) return element("p", { class: "muted" }, t("stats.trend.empty"));
  // One hand left open over lunch must not flatten the rest, so the scale follows the line.
  const highest = Math.max(...trend.map(([, median]) => median)) * 1.25;
  const top = 1000 * (SCALES.find((seconds) => seconds * 1000 >= highest) ?? Math.ceil(highest / 1000));
  const x = (/** @type {number} */ at) => LEFT + MARGIN + ((WIDTH - LEFT - 2 * MARGIN) * at) / (trend.length - 1);
  const y = (/** @type {number} */ time) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * Math.min(time, top)) / top;

  const rule = (/** @type {number} */ time) => [
    svgElement("line", { x1: LEFT, x2: WIDTH, y1: y(time), y2: y(time) }),
    svgElement("text", { x: LEFT - 6, y: y(time) + 4 }, minutesAndSeconds(time)),
  ];
  const [first, last] = [trend[0][1], trend[trend.length - 1][1]].map(tenths);
  const chart = svgElement(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("stats.trend.label", { first, last }) },
    ...[0, top / 2, top].flatMap(rule),
    ...trend.map(([time], at) => svgElement("circle", { cx: x(at), cy: y(time), r: 2.5 })),
    svgElement("polyline", { points: trend.map(([, median], at) => `${x(at)},${y(median)}`).join(" ") }),
  );
  return element("div", {}, chart, element("p", { class: "muted" }, t("stats.trend.about", { count: trend.length })));
}

/**
 * A bar for each kind of hand, the slowest first.
 * @param {Figures["kinds"]} kinds
 */
export function kindBars(kinds) {
  if (kinds.length === 0) return element("p", { class: "muted" }, t("stats.kinds.empty"));
  const row = (/** @type {Figures["kinds"][number]} */ [code, median]) => {
    const bar = element("i");
    bar.style.width = `${(100 * median) / (kinds[0][1] || 1)}%`;
    return element("li", {}, element("span", {}, t(`kind.${code}`)), element("b", {}, tenths(median)), bar);
  };
  return element("ol", { class: "bars" }, ...kinds.map(row));
}
