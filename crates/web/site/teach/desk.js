// The address says what is asked for: `#print?…`, `#class?…` to set a class up, `#show?…` to run it.

import { Background } from "../app/background.js";
import { byId, element, fill } from "../app/dom.js";
import { dressed } from "../app/dress.js";
import LANGUAGES from "../app/languages.js";
import { changeSettings, withSettings } from "../app/settings.js";
import { t, word } from "../app/text/text.js";
import { drawKeys } from "./class/keys.js";
import { closeStage, openStage } from "./class/stage.js";
import { arrange, complaint, control, form, query, restore, shuffle } from "./form.js";
import { clearPages, showPages } from "./preview.js";

/** @import { ClassSet, Pages } from "../app/make24.js" */

/** Milliseconds from the last keystroke until the hands are dealt again. */
const LULL = 250;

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
  addEventListener("hashchange", follow);
  form.addEventListener("input", () => edited(LULL));
  form.addEventListener("submit", (event) => event.preventDefault());
  byId("shuffle").addEventListener("click", () => {
    shuffle();
    edited(0);
  });
  byId("copy").addEventListener("click", copyLink);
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
  if (link) {
    restore(link, view);
    if (view === "print") control("teams").value = t("teach.teams.usual");
    else control("language").value = document.documentElement.lang;
  }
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
  conclude(() => ({ summary: t("teach.working") }));
  /** @type {import("../app/types.js").Reply<Pages | ClassSet>} */
  const reply = await background.run(view === "print" ? "teach_pages" : "teach_class", link);
  if (reply.error) return conclude(() => ({ problem: refusal(reply.error) }));
  const made = reply.ok;
  if (view === "print") {
    const count = showPages(/** @type {Pages} */ (made).html);
    return conclude(() => ({ made, summary: t("teach.pages", { count }) }));
  }
  const set = /** @type {ClassSet} */ (made);
  conclude(() => ({ made, summary: t("teach.ready", { count: set.hands.length }) }));
  if (andShow) openStage(set, link);
}

/** @param {() => { made?: Pages | ClassSet, summary?: string, problem?: string }} outcome */
function conclude(outcome) {
  report = () => {
    const { made, summary = "", problem = "" } = outcome();
    const hands = made?.unsolvable ?? [];
    go.textContent = t(view === "print" ? "teach.go.print" : "teach.go.class");
    go.disabled = byId("copy", HTMLButtonElement).disabled = !made;
    byId("result").setAttribute("aria-busy", String(!made && !problem));
    byId("summary").textContent = summary;
    byId("problem").textContent = problem;
    byId("unsolvable").hidden = hands.length === 0;
    byId("unsolvable").textContent = t("teach.unsolvable", { count: hands.length, hands: hands.join(t("teach.and")) });
    if (problem || view !== "print") clearPages();
  };
  report();
}

/** @param {import("../app/types.js").Message} error */
function refusal(error) {
  const { code, args } = error;
  const own = ["pack_size", "no_example", "too_few_hands", "class_size", "no_target"].find((it) => code.endsWith(it));
  const reason = own ? t(`teach.${own}`, args) : word(error);
  if (args.line) return t("teach.on_line", { line: args.line, reason });
  return code.includes("link") ? t("teach.bad_link", { reason }) : reason;
}

async function copyLink() {
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  byId("summary").textContent = t(copied ? "teach.copied" : "teach.copy_yourself");
}
