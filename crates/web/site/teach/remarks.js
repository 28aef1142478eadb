// What the desk says about the choices: refusals, warnings, and how far a class has got.

import { t, word } from "../app/text/text.js";
import { invitation } from "./class/draw.js";
import { Lesson } from "./class/lesson.js";
import { wallOf } from "./wall/walls.js";

/** @import { ClassSet, LineNote, Message, Pages } from "../app/make24.js" */

/** The causes that this page has its own words for. */
const CAUSES = /\.(pack_size|no_example|too_few_hands|class_size|no_hands|no_target|title_line|card_count|unreadable_target|ambiguous_cards|ambiguous_point)$/;

/** @param {Message} error */
export function refusal(error) {
  const [, cause] = CAUSES.exec(error.code) ?? [];
  const reason = cause ? t(`teach.${cause}`, error.args) : word(error);
  return error.code.includes("link") ? t("teach.bad_link", { reason }) : reason;
}

/** @param {LineNote} note */
export function aboutLine({ line, typed, message }) {
  return t("teach.on_line", { line, typed, reason: refusal(message) });
}

/** @param {Pages | ClassSet} made */
export function warningsAbout(made) {
  const about = (/** @type {string} */ key, /** @type {string[]} */ hands) =>
    hands.length > 0 ? [t(key, { count: hands.length, hands: hands.join(t("teach.and")) })] : [];
  return [
    ...about("teach.unsolvable", made.unsolved.proved),
    ...about("teach.unproved", made.unsolved.open),
    ...("link" in made && !invitation(made).code ? [t("teach.join.too_long")] : []),
  ];
}

/**
 * Where the class would go on from, if not from the beginning.
 * @param {ClassSet} set
 */
export function lessonSoFar(set) {
  const { hand, scene } = new Lesson(set);
  const { place, teams, scores } = scene;
  const where = hand ? t("teach.at_hand", { place }) : t("teach.finished");
  const points = teams.map((name, team) => t("teach.has_points", { name, count: scores[team] }));
  return [...(place > 0 ? [where] : []), ...(scores.some(Boolean) ? points : [])].join(" · ");
}

/** @param {string} link of a board */
export function wallSoFar(link) {
  const count = wallOf(link).squares.filter(Boolean).length;
  return count > 0 ? t("teach.wall.so_far", { count }) : "";
}
