// The address says what is asked for: `#print?…`; `#class?…` to set a class up and `#show?…` to run it;
// `#board?…` to choose a board of 1 to 100 and `#wall?…` to project it.

import { Background } from "../app/background.js";
import { byId, element, fill } from "../app/dom.js";
import { dressed } from "../app/dress.js";
import LANGUAGES from "../app/languages.js";
import { teach_lines } from "../app/make24.js";
import { changeSettings, withSettings } from "../app/settings.js";
import { t } from "../app/text/text.js";
import { drawKeys } from "./class/keys.js";
import { Lesson } from "./class/lesson.js";
import { closeStage, openStage } from "./class/stage.js";
import { allChoices, arrange, complaint, control, form, query, restore, shuffle, wordForm } from "./form.js";
import { keep, kept } from "./kept.js";
import { clearPages, showPages } from "./preview.js";
import { aboutLine, lessonSoFar, refusal, wallSoFar, warningsAbout } from "./remarks.js";
import { drawBoardChoices } from "./wall/choices.js";
import { closeWall, drawWall, openWall } from "./wall/stage.js";
import { emptyWall, refusalOf, watchWalls } from "./wall/walls.js";

/** @import { ClassSet, LineNote, Pages } from "../app/make24.js" */
/** @import { View } from "./form.js" */

/** Milliseconds from the last keystroke until the hands are dealt again. */
const LULL = 250;
/** The view that each address belongs to. @type {Map<string, View>} */
const VIEWS = new Map([["class", "class"], ["show", "class"], ["board", "board"], ["wall", "board"]]);
const TASKS = { print: "teach_pages", class: "teach_class", board: "teach_board" };

const background = new Background();
const go = byId("go", HTMLButtonElement);
const languages = byId("page-language", HTMLSelectElement);

/** @type {View} */
let view = "print";
let lull = 0;
/** Words the outcome of the latest request, in the language of the moment. */
let report = () => {};

export function startDesk() {
  for (const list of [languages, control("language")]) {
    fill(list, ...LANGUAGES.map(({ tag, name }) => element("option", { value: tag, lang: tag }, name)));
  }
  wordForm();
  startAfresh();
  if (kept("make24.choices")) restore(kept("make24.choices"), view);
  addEventListener("hashchange", follow);
  form.addEventListener("input", () => edited(LULL));
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("shuffle").addEventListener("click", () => {
    shuffle();
    edited(0);
  });
  byId("copy").addEventListener("click", copyLink);
  byId("afresh").addEventListener("click", forget);
  byId("project").addEventListener("click", () => (location.hash = `wall?${query()}`));
  languages.addEventListener("change", switchLanguage);
  go.addEventListener("click", () => (view === "class" ? (location.hash = `show?${query()}`) : print()));
  watchWalls(() => {
    drawWall();
    report();
  });
  withSettings(() => {
    languages.value = document.documentElement.lang;
    wordForm();
    arrange(view);
    drawKeys();
    drawBoardChoices();
    drawWall();
    report();
  });
  return follow();
}

function startAfresh() {
  shuffle();
  control("language").value = document.documentElement.lang;
  control("teams").value = t("teach.teams.usual");
}

/** Words the page in the language that was picked, and the pages too unless they were set apart. */
async function switchLanguage() {
  const [before, teams] = [document.documentElement.lang, t("teach.teams.usual")];
  changeSettings({ language: languages.value });
  await dressed();
  if (control("language").value === before) control("language").value = document.documentElement.lang;
  if (control("teams").value === teams) control("teams").value = t("teach.teams.usual");
  edited(0);
}

async function follow() {
  const [, name, link] = /^#?(\w*)\??(.*)$/s.exec(location.hash) ?? [];
  view = VIEWS.get(name) ?? "print";
  clearTimeout(lull);
  closeStage();
  closeWall();
  arrange(view);
  if (link && link !== query()) restore(link, view);
  arrange(view);
  drawBoardChoices();
  byId("desk").hidden = false;
  byId("preview").hidden = view === "class";
  byId("guide").hidden = view !== "class";
  byId("project").hidden = view !== "board";
  clearPages();
  for (const each of Object.keys(TASKS)) {
    byId(`to-${each}`).toggleAttribute("aria-current", false);
    if (each === view) byId(`to-${each}`).setAttribute("aria-current", "page");
  }
  if (link) request(link, name === "show" || name === "wall");
  else edited(0);
}

/** @param {number} delay */
function edited(delay) {
  arrange(view);
  clearTimeout(lull);
  background.cancel();
  if (complaint()) return conclude(() => ({ problem: complaint() ?? "" }));
  conclude(() => ({ summary: t("teach.working") }));
  lull = setTimeout(() => {
    history.replaceState(null, "", `#${view}?${query()}`);
    request(query(), false);
  }, delay);
}

/**
 * @param {string} link
 * @param {boolean} andShow whether to go straight to the projector
 */
async function request(link, andShow) {
  keep("make24.choices", allChoices());
  /** @type {LineNote[]} */
  const notes = JSON.parse(teach_lines(link));
  const [faults, doubts] = [notes.filter((note) => note.isFault), notes.filter((note) => !note.isFault)];
  const badBoard = view === "board" && refusalOf(link);
  background.cancel();
  if (faults.length > 0) return conclude(() => ({ problem: faults.map(aboutLine).join("\n"), warnings: doubts.map(aboutLine) }));
  if (badBoard) return conclude(() => ({ problem: refusal(badBoard) }));
  if (view === "board" && andShow) return openWall(link);

  const soFar = () => (view === "board" ? wallSoFar(link) : "");
  conclude(() => ({ summary: t("teach.working"), soFar: soFar() }));
  /** @type {import("../app/types.js").Reply<Pages | ClassSet>} */
  const { ok: made, error } = await background.run(TASKS[view], link);
  if (error) return conclude(() => ({ problem: refusal(error), warnings: doubts.map(aboutLine) }));
  const warnings = () => [...doubts.map(aboutLine), ...warningsAbout(made)];
  if ("html" in made) {
    const count = showPages(made.html);
    return conclude(() => ({ isReady: true, summary: t("teach.pages", { count }), warnings: warnings(), soFar: soFar() }));
  }
  conclude(() => ({ isReady: true, summary: t("teach.ready", { count: made.hands.length }), warnings: warnings(), soFar: lessonSoFar(made) }));
  if (andShow) openStage(made);
}

/** @param {() => { isReady?: boolean, summary?: string, problem?: string, warnings?: string[], soFar?: string }} outcome */
function conclude(outcome) {
  report = () => {
    const { isReady, summary = "", problem = "", warnings = [], soFar = "" } = outcome();
    go.textContent = t(view !== "class" ? "teach.go.print" : soFar ? "teach.go.on" : "teach.go.class");
    go.disabled = byId("copy", HTMLButtonElement).disabled = !isReady;
    byId("result").setAttribute("aria-busy", String(!isReady && !problem));
    byId("summary").textContent = summary;
    byId("problem").textContent = problem;
    byId("warnings").hidden = warnings.length === 0;
    fill(byId("warnings"), ...warnings.map((warning) => element("li", {}, warning)));
    byId("under-way").hidden = !soFar;
    byId("so-far").textContent = soFar;
    if (problem || view === "class") clearPages();
  };
  report();
}

/** Gives up the lesson or the board that is under way. */
function forget() {
  if (!confirm(t(`teach.afresh.${view}`))) return;
  if (view === "board") emptyWall(query());
  else Lesson.forget();
  report();
  go.focus();
}

async function copyLink() {
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  byId("summary").textContent = t(copied ? "teach.copied" : "teach.copy_yourself");
}
