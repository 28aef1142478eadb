// What this tab keeps until it is closed. Where a browser forbids that, it lasts until a reload.

/** @typedef {"make24.lesson" | "make24.choices"} Key */

/** @type {Map<Key, string>} */
const copies = new Map();

/** @param {Key} key */
export function kept(key) {
  try {
    return copies.get(key) ?? sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Key} key
 * @param {string} text
 */
export function keep(key, text) {
  copies.set(key, text);
  try {
    sessionStorage.setItem(key, text);
  } catch {
    // The copy serves.
  }
}
