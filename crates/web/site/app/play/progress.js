// The game in this tab, kept in step with storage and so with every other tab.

import { Session } from "../make24.js";
import { reportTrouble } from "../storage-notice.js";
import { Store } from "../store.js";

/** @import { GameView, Message, Reply, Round, Solution } from "../types.js" */

let session = new Session();

const store = new Store("make24.progress", (text) => {
  try {
    const restored = text === null ? new Session() : Session.restore(text);
    session.free();
    session = restored;
    return null;
  } catch (trouble) {
    return trouble === "newer" ? "newer" : "damaged";
  }
});

/** @type {(() => void)[]} */
const watchers = [];

store.pull();
store.watch(() => watchers.forEach((watcher) => watcher()));
reportTrouble("progress", store, () => store.push(session.save()));

/** @returns {GameView} */
export function game() {
  return JSON.parse(session.view());
}

/** @returns {Round[]} finished rounds, the latest first */
export function finishedRounds() {
  return JSON.parse(session.log());
}

/** @returns {Reply<Solution[]>} those of the round just finished, without the player's own */
export function otherSolutions() {
  return JSON.parse(session.other_solutions());
}

/** @param {() => void} listener called when another tab has changed the game */
export function watchProgress(listener) {
  watchers.push(listener);
}

/**
 * Changes the game as it is stored now, not as this tab last saw it, and stores the result.
 * @param {(session: Session) => string | undefined | void} action returns the JSON of any refusal
 * @returns {Message | null}
 */
export function change(action) {
  store.pull();
  const refusal = action(session);
  store.push(session.save());
  return refusal ? JSON.parse(refusal) : null;
}
