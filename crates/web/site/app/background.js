// Work in a web worker, one task at a time.

import { t } from "./text/text.js";

/** @import { Reply } from "./types.js" */

export class Background {
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;
  #script;

  /** @param {URL} [script] a worker that answers each `{task, input}` with the JSON of a reply, or if it fails with `{isLoaded}`: whether it had its WebAssembly */
  constructor(script = new URL("worker.js", import.meta.url)) {
    this.#script = script;
  }

  /**
   * Cancels any task under way and starts this one. A task that is cancelled never settles.
   * @template T
   * @param {import("./worker.js").Task | unknown[]} task
   * @param {string | object} input
   * @returns {Promise<Reply<T>>}
   */
  run(task, input) {
    this.cancel();
    const worker = (this.#worker ??= new Worker(this.#script, { type: "module" }));
    this.#busy = true;
    return new Promise((resolve) => {
      const fail = (/** @type {boolean} */ isLoaded) => {
        this.cancel();
        resolve({ error: failure(isLoaded ? "failed" : "unreachable") });
      };
      // A script that cannot be fetched gives a bare event.
      worker.onerror = (event) => fail(Boolean(event.message));
      worker.onmessage = ({ data }) => {
        if (typeof data !== "string") return fail(data?.isLoaded ?? true);
        this.#busy = false;
        resolve(JSON.parse(data));
      };
      worker.postMessage({ task, input });
    });
  }

  /**
   * A busy worker reads no messages, and a shared flag would need headers that plain file hosts do
   * not send. So the worker is ended, which also frees its memory.
   */
  cancel() {
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#busy = false;
  }
}

/**
 * @param {string} code the key of a phrase, which is worded whenever it is shown
 * @returns {import("./types.js").Message}
 */
function failure(code) {
  return {
    code,
    get text() {
      return t(code);
    },
    args: {},
    span: null,
    suggestions: [],
  };
}
