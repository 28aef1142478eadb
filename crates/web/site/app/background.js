// Work in a web worker, one task at a time.

import { t } from "./text/text.js";

/** @import { Reply } from "./types.js" */

export class Background {
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;
  #script;

  /** @param {URL} [script] a worker that answers each `{task, input}` with the JSON of a reply, or with null if it fails */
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
      const fail = () => {
        this.cancel();
        resolve({ error: { code: "failed", text: t("failed"), args: {}, span: null, suggestions: [] } });
      };
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        if (data === null) return fail();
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
