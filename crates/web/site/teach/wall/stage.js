// Projects a class's board of 1 to 100. The teacher types a pupil's name and expression, and the square shows both.

import { Grid, isAtPar } from "../../app/board/grid.js";
import { Pars } from "../../app/board/pars.js";
import { byId, element, fill } from "../../app/dom.js";
import { teach_fill, teach_wall } from "../../app/make24.js";
import { t, word } from "../../app/text/text.js";
import { leaveFullscreen, toggleFullscreen } from "../fullscreen.js";
import { classOf, keepWall, wallOf, wallStore } from "./walls.js";

/** @import { Filling } from "../../app/make24.js" */
/** @import { Square } from "../../app/board/grid.js" */

const stage = byId("wall");
const [pupil, expression] = [byId("pupil", HTMLInputElement), byId("expression", HTMLInputElement)];
const pars = new Pars(drawWall);
const grid = new Grid((square) => choose(square));

/** The link of the board on show. */
let link = "";
/** @type {number | null} */
let chosen = null;
/** For the chosen square. */
let hintsTaken = 0;

/** @param {string} boardsLink one that is not refused */
export function openWall(boardsLink) {
  link = boardsLink;
  byId("desk").hidden = true;
  stage.hidden = false;
  pupil.value = expression.value = "";
  choose(null);
  stage.focus();
}

export function closeWall() {
  stage.hidden = true;
  pars.cancel();
  leaveFullscreen();
}

export function drawWall() {
  if (stage.hidden) return;
  const wall = wallOf(link);
  const found = pars.of(wall.digits);
  /** @type {Square[]} */
  const squares = wall.squares.map((filled, at) => ({ ...filled, par: found?.ok?.[at].par }));
  const names = new Set(wall.squares.flatMap((square) => square?.name || []));
  const [count, stars] = [wall.squares.filter(Boolean).length, squares.filter(isAtPar).length];

  fill(byId("wall-digits"), ...[...wall.digits].map((digit) => element("b", {}, digit)));
  fill(byId("wall-class"), classOf(link));
  fill(byId("wall-count"), count === squares.length ? t("board.full") : t("teach.wall.count", { count, stars }));
  fill(byId("pupils"), ...[...names].sort().map((name) => element("option", { value: name })));
  grid.draw(squares, chosen);
  grid.node.setAttribute("aria-busy", String(found === null));
  byId("wall-unkept").hidden = !wallStore.trouble;

  const square = chosen ? squares[chosen - 1] : null;
  const hints = (chosen && found?.ok?.[chosen - 1].hints) || [];
  const idle = found?.error ? word(found.error) : t(found ? "teach.wall.about" : "board.searching");
  const hint = square?.par === null && !square.expression ? hints[0] : hints[hintsTaken - 1];
  fill(byId("wall-square"), ...(chosen && square ? about(chosen, square) : [element("p", {}, idle)]), hint && element("p", { class: "clue" }, hint));
  byId("wall-hint").hidden = typeof square?.par !== "number";
  byId("wall-hint").setAttribute("aria-disabled", String(hintsTaken >= hints.length));
  byId("wall-empty").hidden = !square?.expression;
}

/**
 * @param {number} value
 * @param {Square} square
 */
function about(value, square) {
  const { par, name, extras = 0 } = square;
  const aim = typeof par === "number" && t(square.expression ? "teach.wall.extras" : "teach.wall.par", { par, count: extras });
  return [
    element("p", { class: "whole" }, `${square.expression ?? "?"} = ${value}`),
    element("p", {}, [isAtPar(square) && "★", name, aim].filter(Boolean).join(" · ").replace("★ ·", "★")),
  ];
}

/**
 * @param {number | null} square
 * @param {"right" | "wrong" | ""} verdict
 * @param {string} words
 */
function choose(square, verdict = "", words = "") {
  [chosen, hintsTaken] = [square, 0];
  byId("wall-form").dataset.verdict = verdict;
  byId("wall-verdict").textContent = words;
  drawWall();
}

byId("wall-grid").append(grid.node);
byId("wall-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!expression.value.trim()) return expression.focus();
  /** @type {import("../../app/types.js").Reply<Filling>} */
  const { ok, error } = JSON.parse(teach_fill(wallOf(link).saved, expression.value, pupil.value));
  if (error) {
    choose(null, "wrong", `✗ ${word(error)}`);
    expression.focus();
    if (error.span) expression.setSelectionRange(error.span[0], error.span[1]);
    return;
  }
  keepWall(link, ok.wall);
  choose(ok.square, "right", `✓ ${t(ok.isPut ? "teach.wall.filled" : "teach.wall.kept", { square: ok.square })}`);
  expression.value = "";
  // Enter keeps the name for another answer, and typing replaces it.
  pupil.focus();
  pupil.select();
});
byId("wall-hint").addEventListener("click", () => {
  if (byId("wall-hint").getAttribute("aria-disabled") === "false") hintsTaken += 1;
  drawWall();
});
byId("wall-empty").addEventListener("click", () => {
  const wall = wallOf(link);
  const square = chosen && wall.squares[chosen - 1];
  if (!square) return;
  // So that Enter takes a slip back, or mends a name.
  [pupil.value, expression.value] = [square.name, square.expression];
  keepWall(link, JSON.parse(teach_wall(wall.saved, chosen)));
  choose(chosen, "", t("teach.wall.emptied"));
  pupil.focus();
});
byId("wall-fullscreen").addEventListener("click", () => toggleFullscreen(stage));
byId("wall-leave").addEventListener("click", () => (location.hash = `board?${link}`));
