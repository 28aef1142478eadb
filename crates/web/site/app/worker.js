// Runs the module's slow functions off the page's thread. See `Background`.

import loadModule, { calculate, find_all, find_nearest, find_one, rate } from "./make24.js";

const TASKS = { calculate, find_all, find_nearest, find_one, rate };
const loading = loadModule();

/** @typedef {keyof TASKS} Task */

addEventListener("message", async (/** @type {MessageEvent<{task: Task, input: string}>} */ { data }) => {
  try {
    await loading;
    postMessage(TASKS[data.task](data.input));
  } catch {
    postMessage(null);
  }
});
