// The par and the hints of every square, which a worker looks for.

import { Background } from "../background.js";

/** @import { SquarePar } from "../make24.js" */
/** @import { Reply } from "../types.js" */

export class Pars {
  #background = new Background();
  /** @type {{request: string, reply: Reply<SquarePar[]> | null} | null} */
  #latest = null;
  #onReady;

  /** @param {() => void} onReady */
  constructor(onReady) {
    this.#onReady = onReady;
  }

  /**
   * The squares from 1 up, in the page's language, or null while the search runs.
   * @param {string} digits
   */
  of(digits) {
    const request = `${document.documentElement.lang} ${digits}`;
    if (this.#latest?.request !== request) this.#search(request);
    return this.#latest?.reply ?? null;
  }

  /** Ends a search that nobody is waiting for. */
  cancel() {
    this.#background.cancel();
    if (!this.#latest?.reply?.ok) this.#latest = null;
  }

  /** @param {string} request */
  async #search(request) {
    this.#latest = { request, reply: null };
    this.#latest = { request, reply: await this.#background.run("board_pars", request) };
    this.#onReady();
  }
}
