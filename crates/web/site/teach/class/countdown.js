// A countdown that can be paused. It reads the clock, so a late tick loses no time.

export class Countdown {
  /** Milliseconds that were left when it was last started or paused. */
  #left = 0;
  /** @type {number | null} */
  #since = null;

  get left() {
    return Math.max(0, this.#left - (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set left(millis) {
    this.#left = millis;
    if (this.#since !== null) this.#since = performance.now();
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.#left = this.left;
    this.#since = isRunning ? performance.now() : null;
  }
}
