// A lesson is decided in Rust. This sends it moves and the time, and keeps it through a reload.

import { teach_play, teach_resume } from "../../app/make24.js";
import { keep, kept } from "../kept.js";

/** @import { ClassSet, LessonMove, Scene } from "../../app/make24.js" */

export class Lesson {
  /**
   * Goes on from what the tab has kept, which stays as it is until a move is made.
   * @param {ClassSet} set
   */
  constructor(set) {
    this.set = set;
    // Release 0.1.1 kept a lesson in the tab's history.
    this.scene = after(teach_resume(set.lesson, history.state ? JSON.stringify(history.state) : kept("make24.lesson")), "wait");
  }

  static forget() {
    keep("make24.lesson", "");
  }

  /** There is none before the first hand or after the last. @returns {ClassSet["hands"][0] | undefined} */
  get hand() {
    return this.set.hands[this.scene.place - 1];
  }

  tick() {
    this.scene = after(this.scene.lesson, "wait");
  }

  /** @param {LessonMove} move */
  play(move) {
    this.scene = after(this.scene.lesson, move);
    keep("make24.lesson", this.scene.lesson);
    if (history.state) history.replaceState(null, "");
  }
}

/**
 * @param {string} lesson
 * @param {LessonMove} move
 * @returns {Scene}
 */
function after(lesson, move) {
  return JSON.parse(teach_play(lesson, JSON.stringify(move), Date.now()));
}
