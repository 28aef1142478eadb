// The board of 1 to 100: whatever a player writes fills the square of its value.

import { closeDialog, openDialog } from "../dialog.js";
import { button, byId, element, fill } from "../dom.js";
import { Line } from "../make24.js";
import { ask, change, watchProgress } from "../play/progress.js";
import { share } from "../share.js";
import { t, word } from "../text/text.js";
import { Writer } from "../write/writer.js";
import { digitsForm, digitsName, thisYear } from "./digits.js";
import { Grid, isAtPar } from "./grid.js";
import { Pars } from "./pars.js";

/** @import { BoardView } from "../make24.js" */
/** @import { Square } from "./grid.js" */

const pars = new Pars(draw);
const grid = new Grid(choose);
const writer = new Writer(() => choose(chosen, hintsTaken));
const filler = button("", fillSquare, { id: "fill", class: "gold" });

/** The board as it was last drawn. @type {BoardView | null} */
let shown = null;
/** @type {number | null} */
let chosen = null;
/** For the chosen square. */
let hintsTaken = 0;
/** The key of the phrase for what the last line did to the chosen square. @type {string | null} */
let outcome = null;

export const view = {
  draw,
  leave: () => pars.cancel(),
  open: (/** @type {string} */ link) => change((session) => session.open_board_link(link)) ?? undefined,
};

/** @returns {BoardView} */
function board() {
  const latest = ask((session) => session.board());
  if (!latest) change((session) => session.open_board(thisYear()));
  return latest ?? ask((session) => session.board());
}

function draw() {
  if (byId("board-view").hidden) return;
  const now = board();
  if (now.digits !== shown?.digits) {
    [chosen, outcome] = [null, null];
    startLine(now.digits);
  }
  shown = now;
  const found = pars.of(now.digits);
  /** @type {Square[]} */
  const squares = now.squares.map((filled, at) => ({ ...filled, par: found?.ok?.[at].par }));
  const hints = (chosen && found?.ok?.[chosen - 1].hints) || [];

  fill(byId("board-name"), digitsName(now.digits));
  const [count, stars] = [now.squares.filter(Boolean).length, squares.filter(isAtPar).length];
  fill(byId("board-count"), `${count}/${squares.length}`, stars > 0 && element("span", { class: "at-par" }, ` ★${stars}`));
  byId("board-count").setAttribute("aria-label", t("board.count", { count, stars }));
  byId("board-print").setAttribute("href", `teach/#board?${now.link.replace("&v=", `&language=${document.documentElement.lang}&v=`)}`);
  grid.draw(squares, chosen);
  grid.node.setAttribute("aria-busy", String(found === null));

  writer.draw();
  const square = writer.view?.square ?? null;
  fill(filler, square === null ? t("board.fill") : t("board.fill_square", { square }));
  filler.setAttribute("aria-disabled", String(square === null));
  byId("board-hint").hidden = found === null;
  byId("board-hint").setAttribute("aria-disabled", String(chosen !== null && hintsTaken >= hints.length));
  byId("board-busy").hidden = found !== null;

  const problem = (writer.view?.square === null && writer.remark()) || (found?.error && word(found.error));
  const note = byId("board-note");
  const idle = found === null ? "board.searching" : count === squares.length ? "board.full" : "board.about";
  const text = problem || (chosen === null ? t(idle) : about(chosen, squares[chosen - 1], hints));
  note.className = `coach ${problem ? "wrong" : chosen === null ? "" : "hint"}`;
  // A screen reader repeats whatever is put here, changed or not.
  if (note.textContent !== text) fill(note, text);
}

/**
 * @param {number} square
 * @param {Square} state
 * @param {string[]} hints
 */
function about(square, state, hints) {
  const { par, expression, extras = 0 } = state;
  if (hintsTaken > 0 && hints.length > 0) return hints[hintsTaken - 1];
  if (!expression) return par === null ? hints[0] : t(par === undefined ? "board.open" : par === 0 ? "board.open_plain" : "board.open_par", { square, count: par ?? 0 });
  const standing = par === undefined ? "" : isAtPar(state) ? (extras === par ? "board.level" : "board.beaten") : "board.above";
  return [outcome && t(outcome), t("board.has", { expression, square }), standing && t(standing, { count: extras, par: par ?? 0 })].filter(Boolean).join(" ");
}

/**
 * @param {number | null} square
 * @param {number} [hints]
 * @param {string | null} [done]
 */
function choose(square, hints = 0, done = null) {
  [chosen, hintsTaken, outcome] = [square, hints, done];
  draw();
}

/** @param {string} digits */
function startLine(digits) {
  const line = Line.of_board(digits);
  if (line) writer.start(line, { enter: filler });
}

function fillSquare() {
  const [before, line] = [shown, writer.view];
  if (!before || !line?.square || change((session) => session.fill_board(before.digits, line.text))) return;
  const extras = (/** @type {BoardView} */ { squares }) => squares[(line.square ?? 1) - 1]?.extras;
  writer.press("clear");
  choose(line.square, 0, extras(board()) === extras(before) ? "board.kept" : "board.filled");
}

/** With no square chosen, it takes the easiest that is empty. */
function takeHint() {
  const found = shown && pars.of(shown.digits)?.ok;
  if (!found) return;
  const efforts = found.map(({ par }, at) => (shown?.squares[at] ? Infinity : (par ?? Number.MAX_VALUE)));
  const isDone = chosen === null || outcome !== null;
  if (isDone) choose(efforts.indexOf(Math.min(...efforts)) + 1);
  else if (chosen) choose(chosen, Math.min(hintsTaken + 1, found[chosen - 1].hints.length));
}

/** @param {string} digits */
function openDigits(digits) {
  const refusal = change((session) => session.open_board(digits));
  if (!refusal) closeDialog();
  draw();
  return refusal;
}

byId("board-grid").append(grid.node);
byId("board-writer").append(writer.node);
byId("board-hint").addEventListener("click", takeHint);
byId("board-share").addEventListener("click", () => share("board", `board?${shown?.link}`));
byId("open-digits").addEventListener("click", () => {
  fill(byId("digits-form"), digitsForm(openDigits, shown?.digits ?? null, shown?.begun));
  openDialog(byId("digits"));
});
watchProgress(draw);
