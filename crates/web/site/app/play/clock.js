// The time on the scoreboard, and the fuse along the table's edge when time is limited.

import { byId, element, fill } from "../dom.js";
import { minutesAndSeconds } from "../draw/numbers.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Round } from "../make24.js" */

const URGENT = 10_000;

export const stopwatch = new Stopwatch();
export const timer = element("span", { id: "timer", role: "timer" });

/**
 * @param {Round | null} round
 * @param {number | null} whole what the fuse stands for at its full length
 */
export function drawTime(round, whole) {
  const limit = round?.limit ?? null;
  const left = limit === null ? null : Math.max(limit - stopwatch.millis, 0);
  const time = minutesAndSeconds(left === null ? stopwatch.millis : Math.ceil(left / 1000) * 1000);
  if (timer.textContent !== time) fill(timer, time);

  const fuse = byId("fuse");
  fuse.hidden = left === null || Boolean(round?.ending);
  for (const node of [timer, fuse]) node.classList.toggle("urgent", !fuse.hidden && (left ?? 0) <= URGENT);
  if (left !== null && whole) fuse.style.transform = `scaleX(${left / whole})`;
}
