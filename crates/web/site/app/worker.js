// Asks the package's questions off the page's thread. See `Background`.

import { Make24Error, calculate, init, rate, solve } from "./api.js";
import * as bindings from "./make24.js";

/** @type {Record<string, (subject: string, options: object) => unknown>} */
const TASKS = { calculate, rate, solve };
/** A phone ends a page that takes much more memory. A person can cancel, so no clock has to. */
const LIMITS = { memoryLimit: 256, timeLimit: Infinity, details: true };

/** A question of the package, or the name of an export that answers a text with a reply. @typedef {string} Task */

addEventListener("message", async (/** @type {MessageEvent<{task: Task, input: string | [string, object]}>} */ { data: { task, input } }) => {
  let isLoaded = false;
  try {
    await init();
    isLoaded = true;
    if (typeof input === "string") postMessage(Reflect.get(bindings, task)(input));
    else postMessage(JSON.stringify({ ok: TASKS[task](input[0], { ...LIMITS, ...input[1] }) }));
  } catch (error) {
    postMessage(error instanceof Make24Error ? JSON.stringify({ error: error.detail }) : { isLoaded });
  }
});
