// The address says what is asked for: `#print?…`, `#class?…` to set a class up, `#show?…` to run it.

import { Background } from "../app/background.js";
import { byId, element, fill } from "../app/dom.js";
import { dressed } from "../app/dress.js";
import LANGUAGES from "../app/languages.js";
import { teach_lines } from "../app/make24.js";
import { changeSettings, withSettings } from "../app/settings.js";
import { t, word } from "../app/text/text.js";
import { invitation } from "./class/draw.js";
import { drawKeys } from "./class/keys.js";
import { Lesson } from "./class/lesson.js";
import { closeStage, openStage } from "./class/stage.js";
import { allChoices, arrange, complaint, control, form, query, restore, shuffle } from "./form.js";
import { keep, kept } from "./kept.js";
import { clearPages, showPages } from "./preview.js";

/** @import { ClassSet, LineNote, Message, Pages } from "../app/make24.js" */

/** Milliseconds from the last keystroke until the hands are dealt again. */
const LULL = 250;
/** The causes that this page has its own words for. */
const CAUSES = /\.(pack_size|no_example|too_few_hands|class_size|no_hands|no_target|title_line|card_count|unreadable_target|ambiguous_cards|ambiguous_point)$/;

const background = new Background();
const go = byId("go", HTMLButtonElement);
const picker = byId("page-language", HTMLSelectElement);

/** @type {import("./form.js").View} */
let view = "print";
let lull = 0;
/** Words the outcome of the latest request, in the language of the moment. */
let report = () => {};

export function startDesk() {
  for (const list of [picker, control("language")]) {
    fill(list, ...LANGUAGES.map(({ tag, name }) => element("option", { value: tag, lang: tag }, name)));
  }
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
  byId("afresh").addEventListener("click", () => {
    if (!confirm(t("teach.afresh.confirm"))) return;
    Lesson.forget();
    report();
    go.focus();
  });
  picker.addEventListener("change", switchLanguage);
  go.addEventListener("click", () => (view === "print" ? print() : (location.hash = `show?${query()}`)));
  withSettings(() => {
    picker.value = document.documentElement.lang;
    arrange(view);
    drawKeys();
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
  changeSettings({ language: picker.value });
  await dressed();
  if (control("language").value === before) control("language").value = document.documentElement.lang;
  if (control("teams").value === teams) control("teams").value = t("teach.teams.usual");
  edited(0);
}

async function follow() {
  const [, name, link] = /^#?(\w*)\??(.*)$/s.exec(location.hash) ?? [];
  view = name === "class" || name === "show" ? "class" : "print";
  clearTimeout(lull);
  closeStage();
  arrange(view);
  if (link && link !== query()) restore(link, view);
  arrange(view);
  byId("desk").hidden = false;
  byId("preview").hidden = view !== "print";
  byId("guide").hidden = view !== "class";
  for (const each of ["print", "class"]) {
    byId(`to-${each}`).toggleAttribute("aria-current", false);
    if (each === view) byId(`to-${each}`).setAttribute("aria-current", "page");
  }
  if (link) request(link, name === "show");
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
 * @param {boolean} andShow whether to go straight to the class view
 */
async function request(link, andShow) {
  keep("make24.choices", allChoices());
  /** @type {LineNote[]} */
  const notes = JSON.parse(teach_lines(link));
  const [faults, doubts] = [notes.filter((note) => note.isFault), notes.filter((note) => !note.isFault)];
  if (faults.length > 0) {
    background.cancel();
    return conclude(() => ({ problem: faults.map(aboutLine).join("\n"), warnings: doubts.map(aboutLine) }));
  }
  conclude(() => ({ summary: t("teach.working") }));
  /** @type {import("../app/types.js").Reply<Pages | ClassSet>} */
  const reply = await background.run(view === "print" ? "teach_pages" : "teach_class", link);
  if (reply.error) return conclude(() => ({ problem: refusal(reply.error), warnings: doubts.map(aboutLine) }));
  const made = reply.ok;
  const warnings = () => [...doubts.map(aboutLine), ...aboutUnsolvable(made.unsolvable)];
  if ("html" in made) {
    const count = showPages(made.html);
    return conclude(() => ({ isReady: true, summary: t("teach.pages", { count }), warnings: warnings() }));
  }
  conclude(() => ({
    isReady: true,
    summary: t("teach.ready", { count: made.hands.length }),
    warnings: [...warnings(), ...(invitation(made).code ? [] : [t("teach.join.too_long")])],
    soFar: progressOf(made),
  }));
  if (andShow) openStage(made);
}

/** @param {() => { isReady?: boolean, summary?: string, problem?: string, warnings?: string[], soFar?: string }} outcome */
function conclude(outcome) {
  report = () => {
    const { isReady, summary = "", problem = "", warnings = [], soFar = "" } = outcome();
    go.textContent = t(soFar ? "teach.go.on" : `teach.go.${view}`);
    go.disabled = byId("copy", HTMLButtonElement).disabled = !isReady;
    byId("result").setAttribute("aria-busy", String(!isReady && !problem));
    byId("summary").textContent = summary;
    byId("problem").textContent = problem;
    byId("warnings").hidden = warnings.length === 0;
    fill(byId("warnings"), ...warnings.map((warning) => element("li", {}, warning)));
    byId("under-way").hidden = !soFar;
    byId("so-far").textContent = soFar;
    if (problem || view !== "print") clearPages();
  };
  report();
}

/**
 * Where the class would go on from, if not from the beginning.
 * @param {ClassSet} set
 */
function progressOf(set) {
  const { hand, scene } = new Lesson(set);
  const { place, teams, scores } = scene;
  const where = hand ? t("teach.at_hand", { place }) : t("teach.finished");
  const points = teams.map((name, team) => t("teach.has_points", { name, count: scores[team] }));
  return [...(place > 0 ? [where] : []), ...(scores.some(Boolean) ? points : [])].join(" · ");
}

/** @param {string[]} hands */
function aboutUnsolvable(hands) {
  return hands.length === 0 ? [] : [t("teach.unsolvable", { count: hands.length, hands: hands.join(t("teach.and")) })];
}

/** @param {LineNote} note */
function aboutLine({ line, typed, message }) {
  return t("teach.on_line", { line, typed, reason: refusal(message) });
}

/** @param {Message} error */
function refusal(error) {
  const [, cause] = CAUSES.exec(error.code) ?? [];
  const reason = cause ? t(`teach.${cause}`, error.args) : word(error);
  return error.code.includes("link") ? t("teach.bad_link", { reason }) : reason;
}

async function copyLink() {
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  byId("summary").textContent = t(copied ? "teach.copied" : "teach.copy_yourself");
}
