// Time spent on a round. It runs only while the cards can be seen.

export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  get millis() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set millis(millis) {
    this.#banked = millis;
    if (this.#since !== null) this.#since = performance.now();
  }

  get running() {
    return this.#since !== null;
  }

  set running(running) {
    if (running === this.running) return;
    this.#banked = this.millis;
    this.#since = running ? performance.now() : null;
  }
}
