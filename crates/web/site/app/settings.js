// The player's settings, and keeping them.

import LANGUAGES from "./languages.js";
import { Store } from "./store.js";

const VERSION = 1;

export const CHOICES = {
  language: ["auto", ...LANGUAGES.map(({ tag }) => tag)],
  theme: ["auto", "light", "dark"],
  face: ["cards", "numerals"],
  back: ["blue", "red", "green", "violet"],
  table: ["green", "blue", "wine", "slate"],
};

const DEFAULTS = {
  language: "auto",
  theme: "auto",
  face: "cards",
  back: "blue",
  table: "green",
  clock: true,
  unsolvable: true,
  courtsAsTen: false,
  sound: false,
  /** Whether hands are answered with one written line. */
  writes: false,
};

/** @typedef {typeof DEFAULTS} Settings */

export let settings = DEFAULTS;
export const settingsStore = new Store("make24.settings", adopt);

/** @type {(() => void)[]} */
const listeners = [];
export const notify = () => listeners.forEach((listener) => listener());

settingsStore.pull();
settingsStore.watch(notify);

/** @param {() => void} listener called now and after every change */
export function withSettings(listener) {
  listeners.push(listener);
  listener();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  settingsStore.pull();
  settings = { ...settings, ...changes };
  settingsStore.push(JSON.stringify({ version: VERSION, ...settings }));
  notify();
}

/**
 * @param {string | null} text
 * @returns {import("./store.js").Trouble | null}
 */
function adopt(text) {
  let stored;
  try {
    stored = text === null ? { version: VERSION } : JSON.parse(text);
  } catch {
    return "damaged";
  }
  if (stored?.version !== VERSION) return stored?.version > VERSION ? "newer" : "damaged";
  const merged = { ...DEFAULTS, ...stored };
  const valid =
    Object.entries(DEFAULTS).every(([name, value]) => typeof merged[name] === typeof value) &&
    Object.entries(CHOICES).every(([name, values]) => values.includes(merged[name]));
  if (!valid) return "damaged";
  settings = merged;
  return null;
}
