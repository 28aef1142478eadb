// Asks the package's questions off the page's thread. See `Background`.

import { Make24Error, calculate, rate, solve } from "./api.js";
import loadModule from "./make24.js";

/** @type {Record<"calculate" | "rate" | "solve", (subject: string, options: object) => unknown>} */
const TASKS = { calculate, rate, solve };
/** A phone ends a page that takes much more memory. A person can cancel, so no clock has to. */
const LIMITS = { memoryLimit: 256, timeLimit: Infinity, details: true };
const loading = loadModule();

/** @typedef {keyof TASKS} Task */

addEventListener("message", async (/** @type {MessageEvent<{task: Task, input: [string, object]}>} */ { data }) => {
  const [subject, options] = data.input;
  try {
    await loading;
    postMessage(JSON.stringify({ ok: TASKS[data.task](subject, { ...LIMITS, ...options }) }));
  } catch (error) {
    postMessage(error instanceof Make24Error ? JSON.stringify({ error: error.detail }) : null);
  }
});
