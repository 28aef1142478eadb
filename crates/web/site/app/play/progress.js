// The game in this tab, kept in step with storage and so with every other tab.

import { Background } from "../background.js";
import { today } from "../dates.js";
import { Session } from "../make24.js";
import { settings } from "../settings.js";
import { reportTrouble } from "../storage-notice.js";
import { Store } from "../store.js";

/** @import { GameView } from "../make24.js" */
/** @import { Message, Reply, Solution } from "../types.js" */
/** @import { Call } from "./worker.js" */

/** @type {Session} */
let session;
const background = new Background(new URL("worker.js", import.meta.url));

const store = new Store("make24.progress", adopt);

/** @type {(() => void)[]} */
const watchers = [];
/** @type {(nothing: null) => void} */
let onCancel = () => {};

/** Reads what is stored. It must come before anything else here. */
export function openProgress() {
  session = new Session();
  store.pull();
  store.watch(() => watchers.forEach((watcher) => watcher()));
  reportTrouble("progress", store, () => store.push(session.save()));
}

/** @returns {GameView} */
export function game() {
  return ask((it) => it.view());
}

/** @param {(session: Session) => string} question returns JSON */
export function ask(question) {
  session.set_day(today(), settings.clock);
  return JSON.parse(question(session));
}

/** Every player's progress, as it is stored. */
export function saved() {
  return session.save();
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
  session.set_day(today(), settings.clock);
  const refusal = action(session);
  store.push(session.save());
  return refusal ? JSON.parse(refusal) : null;
}

/**
 * Like `change`, in a worker, for a call whose search may keep the page waiting. It is dropped if
 * the game changes meanwhile or it is cancelled, and never settles if another is begun.
 * @param {Call} call
 * @returns {Promise<Message | null>}
 */
export async function changeInBackground(call) {
  store.pull();
  const before = session.save();
  /** @type {Promise<null>} */
  const cancelled = new Promise((resolve) => (onCancel = resolve));
  const reply = await Promise.race([inBackground(before, call), cancelled]);
  if (!reply) return null;
  const { ok, error } = reply;
  if (error) return error;
  if (ok.reply) return JSON.parse(ok.reply);
  store.pull();
  if (session.save() === before && !adopt(ok.stored)) store.push(ok.stored);
  return null;
}

export function cancelChange() {
  background.cancel();
  onCancel(null);
}

/**
 * @param {boolean} isQuick
 * @returns {Promise<Reply<Solution[]>>} those of the round just finished, without the player's own
 */
export async function otherSolutions(isQuick) {
  if (isQuick) return ask((it) => it.other_solutions());
  const { ok, error } = await inBackground(session.save(), ["other_solutions"]);
  return error ? { error } : JSON.parse(ok.reply);
}

/**
 * @param {string} stored
 * @param {Call} call
 * @returns {Promise<Reply<{stored: string, reply: string}>>}
 */
function inBackground(stored, call) {
  return background.run(call, { stored, today: today(), clock: settings.clock });
}

/**
 * @param {string | null} text
 * @returns {import("../store.js").Trouble | null}
 */
function adopt(text) {
  try {
    const restored = text === null ? new Session() : Session.restore(text);
    session.free();
    session = restored;
    return null;
  } catch (trouble) {
    return trouble === "newer" ? "newer" : "damaged";
  }
}
