// The boards that classes have begun, which the browser keeps from one lesson to the next.

import { teach_empty_wall, teach_wall } from "../../app/make24.js";
import { reportTrouble } from "../../app/storage-notice.js";
import { Store } from "../../app/store.js";

/** @import { ClassWall, Message } from "../../app/make24.js" */
/** @typedef {{className: string, digits: string, saved: string}} Kept */

const VERSION = 1;

/** @type {Kept[]} */
let walls = [];
export const wallStore = new Store("make24.walls", adopt);

/** @param {() => void} onChange called when another tab has changed a board */
export function watchWalls(onChange) {
  wallStore.pull();
  wallStore.watch(onChange);
  reportTrouble("walls", wallStore, save);
}

export function begunWalls() {
  return walls;
}

/**
 * Why a link opens no board, if it does not.
 * @param {string} link
 * @returns {Message | null}
 */
export function refusalOf(link) {
  return JSON.parse(teach_empty_wall(link)).error ?? null;
}

/**
 * The board of a link that is not refused, as its class left it.
 * @param {string} link
 * @returns {ClassWall}
 */
export function wallOf(link) {
  wallStore.pull();
  const empty = JSON.parse(teach_empty_wall(link)).ok;
  const found = walls.find(({ className, digits }) => className === classOf(link) && digits === empty.digits);
  return found ? JSON.parse(teach_wall(found.saved)) : empty;
}

/**
 * @param {string} link
 * @param {ClassWall} wall
 */
export function keepWall(link, { digits, saved, squares }) {
  wallStore.pull();
  walls = walls.filter((other) => other.className !== classOf(link) || other.digits !== digits);
  if (squares.some(Boolean)) walls.push({ className: classOf(link), digits, saved });
  save();
}

/** @param {string} link */
export function emptyWall(link) {
  keepWall(link, JSON.parse(teach_empty_wall(link)).ok);
}

/** @param {string} link */
export function classOf(link) {
  return new URLSearchParams(link).get("class") ?? "";
}

function save() {
  wallStore.push(JSON.stringify({ version: VERSION, walls }));
}

/**
 * @param {string | null} text
 * @returns {import("../../app/store.js").Trouble | null}
 */
function adopt(text) {
  try {
    const stored = text === null ? { version: VERSION, walls: [] } : JSON.parse(text);
    if (stored.version !== VERSION) return stored.version > VERSION ? "newer" : "damaged";
    walls = stored.walls.map((/** @type {Kept} */ { className, saved }) => ({
      className: className.trim(),
      digits: JSON.parse(teach_wall(saved.trim())).digits,
      saved,
    }));
    return null;
  } catch (cause) {
    return cause === "newer" ? cause : "damaged";
  }
}
