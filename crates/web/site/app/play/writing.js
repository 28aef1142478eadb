// Answering with one written line, in place of combining the cards two at a time.

import { button, byId, fill } from "../dom.js";
import { Line } from "../make24.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text/text.js";
import { Writer } from "../write/writer.js";

/** @import { Move, Round } from "../make24.js" */

/** @type {Writer} */
let writer;
/** Where coming close scores, a line that misses is worth putting on the table. @type {HTMLElement} */
let keeper;
/** Whether the hand in play has a line yet. */
let hasBegun = false;
let steps = 0;

/**
 * @param {(move: Move) => unknown} play
 * @param {() => void} draw
 */
export function setUpWriting(play, draw) {
  const submit = () => play({ move: "submit", answer: writer.view?.text ?? "" });
  writer = new Writer(({ wins }) => (wins ? submit() : draw()));
  keeper = button("", () => canKeep() && submit(), { id: "keep", class: "gold" });
  writer.node.hidden = true;
  byId("slots").before(writer.node);
  byId("write").addEventListener("click", () => {
    const writes = !byId("play-view").classList.contains("writing");
    // A line starts from the cards as they were dealt, and so must the hints.
    for (let left = writes ? steps : 0; left > 0; left--) play({ move: "undo" });
    changeSettings({ writes });
  });
}

export function clearLine() {
  hasBegun = false;
}

/**
 * @param {Round | null} round null unless it can be answered in any way that the player likes
 * @returns {{text: string, isWrong: boolean} | null} what to tell a player who is writing
 */
export function drawWriting(round) {
  steps = round?.steps.length ?? 0;
  const isWriting = round !== null && settings.writes && steps === 0;
  writer.node.hidden = !isWriting;
  byId("play-view").classList.toggle("writing", isWriting);
  byId("write").setAttribute("aria-label", t(isWriting ? "write.off" : "write.on"));
  if (!isWriting) return null;

  const line = !hasBegun && Line.of_hand(round.link);
  if (line) writer.start(line, { cards: round.cards, enter: round.rules.subset ? keeper : undefined });
  else writer.draw();
  hasBegun = true;
  fill(keeper, t("write.keep"));
  keeper.setAttribute("aria-disabled", String(!canKeep()));
  const remark = writer.remark();
  return { text: remark ?? t(writer.view?.marks.length ? "write.mend" : "write.start"), isWrong: Boolean(writer.view?.problem) };
}

function canKeep() {
  return Boolean(writer.view?.isWhole && writer.view.marks.length > 1);
}
