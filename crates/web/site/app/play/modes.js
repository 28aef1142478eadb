// The dialog in which a game or a race is picked. Each choice is a link, which Rust reads.

import { closeDialog, openDialog } from "../dialog.js";
import { button, byId, element, fill } from "../dom.js";
import { Picker, tileLabel } from "../picker.js";
import { chips } from "../picker/options.js";
import { t, word } from "../text/text.js";
import { game } from "./progress.js";

/** @import { Options } from "../picker/options.js" */
/** @import { Message } from "../types.js" */

export const LESSON = "mode=classic&lesson=yes&v=1";

/** The lengths of each kind of race, and the usual one. @type {Record<string, [string[], string]>} */
const RACES = { sprint: [["60", "120", "300"], "120"], count: [["5", "10", "20"], "5"], duel: [["3", "5", "10"], "5"] };

/** The race that is being set up. @type {Options | null} */
let race = null;
/** The names of the latest two players. */
let names = ["", ""];

/**
 * @param {(link: string) => Promise<Message | null>} attempt turns to a mode, or says why not
 * @param {(link: string) => void} open does the same, and shows any refusal itself
 */
export function setUpModes(attempt, open) {
  const pick = (/** @type {string} */ link) => {
    closeDialog();
    open(link);
  };
  const onChange = () => (picker.hasOptions ? show("options") : pick(game().games[picker.mode]));
  const picker = new Picker(byId("games"), { onChange, recall: (name) => game().games[name], extra: otherView, clock: true });
  const showAll = () => {
    const { games, run } = game();
    picker.show(run?.game ?? games.classic);
    picker.showAll();
    drawRaces(run?.mode ?? "classic");
    show("all");
  };
  byId("open-modes").addEventListener("click", () => {
    showAll();
    openDialog(byId("modes"));
  });
  byId("games").addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest(".chosen") && show("all"));
  byId("lesson").addEventListener("click", () => pick(LESSON));
  byId("race-back").addEventListener("click", () => {
    showAll();
    byId("races").querySelector("button")?.focus();
  });
  byId("mode-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (race) return pick(over(game().run?.game ?? game().home, race.read().join("&")));
    const complaint = picker.complaint();
    fill(byId("mode-error"), complaint);
    if (complaint) return;
    const error = await attempt(`${picker.fields}&v=1`);
    if (error) fill(byId("mode-error"), word(error));
    else if (byId("modes").hasAttribute("open")) closeDialog();
  });
}

/**
 * The link of `game` over a course.
 * @param {string} link
 * @param {string} course such as `count=5`
 */
export function over(link, course) {
  return link.replace(/v=1$/, () => `${course}&v=1`);
}

/** @param {"all" | "options" | "race"} page */
function show(page) {
  if (page !== "race") race = null;
  for (const part of byId("modes").querySelectorAll("[data-page]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-page")?.split(" ").includes(page));
  }
  fill(byId("mode-error"));
}

/** @param {string} group */
function otherView(group) {
  const [view, emblem] = group === "editions" ? ["exercise", "( )"] : ["board", "100"];
  return element("a", { class: "button mode", href: `#${view}` }, ...tileLabel(emblem, t(`modes.${view}`), t(`modes.${view}.about`)));
}

/** @param {string} mode */
function drawRaces(mode) {
  const choice = (/** @type {string} */ course) => button(t(`race.${course}`), () => setUpRace(course, mode), { "data-race": course });
  fill(byId("races-title"), t("modes.races", { mode: t(`mode.${mode}`) }));
  fill(byId("races"), ...Object.keys(RACES).map(choice));
}

/**
 * @param {string} course
 * @param {string} mode
 */
function setUpRace(course, mode) {
  const length = chips(course, t(`race.${course}.length`), ...RACES[course]);
  const seats = course === "duel" ? seatNames() : null;
  race = { node: length.node, read: () => [...length.read(), ...(seats?.read() ?? [])] };
  fill(byId("race-options"), element("h3", {}, `${t(`race.${course}`)} · ${t(`mode.${mode}`)}`), length.node, seats?.node);
  show("race");
  byId("mode-play").focus();
}

/** @returns {Options} */
function seatNames() {
  const known = game().run?.duel?.names ?? names;
  const inputs = known.map((value, seat) => element("input", { id: `name-${seat}`, value, maxlength: "40", autocomplete: "off", placeholder: t("players.name") }));
  const labels = inputs.map((input, seat) => element("label", { class: "grow" }, element("span", { class: "caption" }, t(`seat.${seat}`)), input));
  const read = () => {
    names = inputs.map((input) => input.value.trim());
    return ["first", "second"].flatMap((field, seat) => (names[seat] ? new URLSearchParams({ [field]: names[seat] }).toString().replaceAll("+", "%20") : []));
  };
  return { node: element("div", { class: "field-row option" }, ...labels), read };
}
