// The dialog in which a game or a race is picked. Each choice is a link, which Rust reads.

import { closeDialog, openDialog } from "../dialog.js";
import { button, byId, element, fill } from "../dom.js";
import { t, word } from "../text/text.js";
import { game } from "./progress.js";

/** @import { Message } from "../types.js" */

export const LESSON = "mode=classic&lesson=yes&v=1";

const LARGE = ["", "0", "1", "2", "3", "4"];
const RACES = [["sprint", 120], ["duel", 5], ["count", 5], ["count", 10], ["count", 20]];
const SWITCHES = ["fractions", "negatives", "subset"];
/** A taste of each game's cards. @type {Record<string, string>} */
const EMBLEMS = { classic: "24", starter: "+−", ten: "10", krypto: "K", countdown: "30″", custom: "?" };

export const GAMES = Object.keys(EMBLEMS);

const form = byId("custom", HTMLFormElement);

/**
 * @param {(link: string) => Promise<Message | null>} attempt turns to a mode, or says why not
 * @param {(link: string) => void} open does the same, and shows any refusal itself
 */
export function setUpModes(attempt, open) {
  const pick = (/** @type {string} */ link) => () => {
    closeDialog();
    open(link);
  };
  byId("open-modes").addEventListener("click", () => {
    draw(pick);
    openDialog(byId("modes"));
  });
  byId("lesson").addEventListener("click", pick(LESSON));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const hasOperators = new FormData(form).has("ops");
    fill(byId("custom-error"), !hasOperators && t("custom.no_operators"));
    const error = hasOperators && (await attempt(readForm()));
    if (error) fill(byId("custom-error"), word(error));
    else if (hasOperators) closeDialog();
  });
}

/**
 * The link of `game` over a course.
 * @param {string} link
 * @param {string} course such as `count=5`
 */
export function over(link, course) {
  return link.replace(/v=1$/, `${course}&v=1`);
}

/** @param {(link: string) => () => void} pick */
function draw(pick) {
  const { games, run } = game();
  const tile = (/** @type {string} */ name) => {
    const label = [element("i", { "aria-hidden": "true" }, EMBLEMS[name]), element("b", {}, t(`mode.${name}`)), element("small", {}, t(`mode.${name}.about`))];
    const attributes = { "data-mode": name, "aria-current": String(name === run?.mode) };
    return button(label, name === "custom" ? showForm : pick(games[name]), attributes);
  };
  fill(byId("games"), ...GAMES.map(tile));

  const chosen = new URLSearchParams(games.countdown).get("large") ?? "";
  const large = (/** @type {string} */ count) =>
    button(count || t("modes.large.any"), pick(`mode=countdown&${count && `large=${count}&`}v=1`), { "aria-pressed": String(count === chosen), "data-large": count });
  fill(byId("large"), ...LARGE.map(large));

  const race = (/** @type {(string | number)[]} */ [course, count]) => {
    const label = [element("b", {}, t(`race.${course}`, { count })), course !== "count" && element("small", {}, t(`race.${course}.about`, { count }))];
    return button(label, pick(over(run?.game ?? games.classic, `${course}=${count}`)), { "data-race": `${course}=${count}` });
  };
  fill(byId("races-title"), t("modes.races", { mode: t(`mode.${run?.mode ?? "classic"}`) }));
  fill(byId("races"), ...RACES.map(race));
  form.hidden = true;
  fillForm(new URLSearchParams(run?.mode === "custom" ? run.game : games.custom));
}

function showForm() {
  form.hidden = false;
  field("size").focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
}

function readForm() {
  const range = (/** @type {string[]} */ ...names) =>
    names.map((name) => field(name).valueAsNumber).filter(Number.isFinite).sort((a, b) => a - b).join("..");
  const fields = [
    `size=${range("size")}&values=${range("lowest", "highest")}&targets=${range("from", "to")}`,
    `clock=${range("clock") || "on"}&ops=${new FormData(form).getAll("ops")}`,
    ...SWITCHES.map((name) => `${name}=${field(name).checked ? "yes" : "no"}`),
  ];
  return `mode=custom&${fields.join("&")}&v=1`;
}

/** @param {URLSearchParams} link leaves out what is as in the classic game, which is how the form starts */
function fillForm(link) {
  form.reset();
  fill(byId("custom-error"));
  const [values, targets] = [link.get("values")?.split(".."), link.get("targets")?.split("..")];
  const numbers = { size: link.get("size"), lowest: values?.[0], highest: values?.[1] ?? values?.[0], from: targets?.[0], to: targets?.[1], clock: link.get("clock") };
  for (const [name, value] of Object.entries(numbers)) if (value && /\d/.test(value)) field(name).value = value;
  for (const name of SWITCHES) if (link.has(name)) field(name).checked = link.get(name) === "yes";
  for (const box of form.querySelectorAll("input")) if (box.name === "ops") box.checked = link.get("ops")?.includes(box.value) ?? true;
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}
