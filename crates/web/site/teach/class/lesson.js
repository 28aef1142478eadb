// Where a class has got to. Like a slide show, it is a place in a list, so every step can be undone.

import { Countdown } from "./countdown.js";

/** @import { ClassHand, ClassSet } from "../../app/make24.js" */

export class Lesson {
  /** The hand on show. Before the first comes the code to scan, and after the last, the scores. */
  place = -1;
  /** How many hints, steps and solutions of that hand are on show. */
  shown = 0;
  isPaused = false;
  /** What lies over the hand, and holds the countdown. @type {"answer" | "code" | "help" | null} */
  panel = null;
  /** The team that the clicker has given this hand's point to. @type {number | null} */
  awarded = null;
  countdown = new Countdown();

  /**
   * @param {ClassSet} set
   * @param {string[]} teams
   */
  constructor(set, teams) {
    this.set = set;
    this.teams = teams;
    this.scores = teams.map(() => 0);
  }

  /** @returns {ClassHand | undefined} */
  get hand() {
    return this.set.hands[this.place];
  }

  /** Whether the hints are over, and with them the time to think. */
  get isSolving() {
    return this.hand !== undefined && (this.shown > this.hand.hints.length || this.shown === this.#reveals);
  }

  get isTicking() {
    return this.hand !== undefined && !this.isSolving && !this.isPaused && !this.panel;
  }

  /** Each hint, each step, the solution in one line, and then the others together. */
  get #reveals() {
    const { hints = [], steps = [], solutions = [] } = this.hand ?? {};
    return hints.length + steps.length + Math.min(solutions.length, 2);
  }

  forward() {
    if (this.shown < this.#reveals) this.shown += 1;
    else this.goTo(this.place + 1);
  }

  back() {
    if (this.shown > 0) this.shown -= 1;
    else if (this.goTo(this.place - 1)) this.shown = this.#reveals;
  }

  /** @param {number} place */
  goTo(place) {
    if (place < -1 || place > this.set.hands.length) return false;
    Object.assign(this, { place, shown: 0, awarded: null });
    this.restart();
    return true;
  }

  restart() {
    this.isPaused = false;
    this.countdown.left = this.set.seconds * 1000;
  }

  /**
   * @param {number} team
   * @param {number} points
   */
  score(team, points) {
    if (team in this.scores) this.scores[team] = Math.max(0, this.scores[team] + points);
  }

  /** Moves this hand's point on to the next team, and from the last to nobody. One key can do that. */
  passPoint() {
    const next = (this.awarded ?? -1) + 1;
    if (this.awarded !== null) this.score(this.awarded, -1);
    this.awarded = next < this.teams.length ? next : null;
    this.score(next, 1);
  }

  /** What a reload must not lose. */
  save() {
    const { place, shown, awarded, scores } = this;
    return { place, shown, awarded, scores, left: this.countdown.left };
  }

  /** @param {ReturnType<Lesson["save"]>} saved */
  resume({ left, ...saved }) {
    Object.assign(this, saved, { isPaused: true });
    this.countdown.left = left;
  }
}
