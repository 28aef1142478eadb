// Where the player is in the exercises, kept for the next visit.

import { reportTrouble } from "../storage-notice.js";
import { Store } from "../store.js";

const VERSION = 1;

/**
 * @typedef {object} Place
 * @property {string} link the exercise, the level and the game
 * @property {number} seed
 * @property {string[]} pressed
 * @property {boolean} revealed whether the answers were asked for
 */

/** @type {Place | null} */
export let place = null;

const store = new Store("make24.exercise", adopt);
const save = () => place && store.push(JSON.stringify({ version: VERSION, ...place }));

store.pull();
reportTrouble("exercise", store, save);

/** @param {Place} next */
export function keepPlace(next) {
  store.pull();
  place = next;
  save();
}

/**
 * @param {string | null} text
 * @returns {import("../store.js").Trouble | null}
 */
function adopt(text) {
  if (text === null) return null;
  try {
    const { version, link, seed, pressed, revealed } = JSON.parse(text);
    if (version > VERSION) return "newer";
    const areTexts = [link, ...pressed].every((it) => typeof it === "string");
    if (version !== VERSION || !areTexts || !Array.isArray(pressed) || !Number.isInteger(seed)) return "damaged";
    place = { link, seed, pressed, revealed: revealed === true };
    return null;
  } catch {
    return "damaged";
  }
}
