// Shows the view that the address names: `#play`, `#solve?cards=…` and so on.

import { closeDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { showAs } from "./draw/numbers.js";
import { inspect_link } from "./make24.js";
import { setNotice } from "./notices.js";
import { playView, setUpPlay } from "./play/play.js";
import { game } from "./play/progress.js";
import { setUpSettingsDialog } from "./settings-dialog.js";
import { withSettings } from "./settings.js";
import { markTab } from "./tabs.js";
import { t, word } from "./text/text.js";

/** @import { Message, Reply } from "./types.js" */

/**
 * @typedef {object} View
 * @property {() => void} draw called when the view appears and when a setting changes
 * @property {() => unknown} [leave]
 * @property {(link: string) => Message | void | Promise<void>} [open] takes the query of a link, or says why not
 */

/** Only the game is part of the first screen. @type {Map<string, () => Promise<{view: View}>>} */
const VIEWS = new Map(
  Object.entries({
    play: async () => ({ view: playView }),
    learn: () => import("./learn/view.js"),
    exercise: () => import("./write/exercise.js"),
    board: () => import("./board/view.js"),
    log: () => import("./progress/view.js"),
    solve: () => import("./solve/solve.js"),
    calculator: () => import("./calculator.js"),
  }),
);

/** @type {{name: string, view: View} | null} */
let current = null;

export async function startRouter() {
  setUpPlay();
  setUpSettingsDialog();
  addEventListener("hashchange", async () => {
    closeDialog();
    await route();
    byId(`${current?.name}-view`).querySelector("h1")?.focus({ preventScroll: true });
  });
  await route();
  withSettings(draw);
}

async function route() {
  const { hash } = location;
  const [, named, link] = /^#?(\w*)[^?]*(?:\?(.*))?$/s.exec(hash) ?? [];
  const name = nameFor(named, link);
  const loaded = await VIEWS.get(name)?.().catch(() => setNotice("link", () => ({ text: t("loading.failed") })));
  if (!loaded || location.hash !== hash) return;

  current?.view.leave?.();
  current = { name, view: loaded.view };
  // A link has done its work once it is open: a reload must carry on, not start the hand again.
  if (hash || name !== "play") history.replaceState(null, "", `#${name}`);
  for (const each of VIEWS.keys()) byId(`${each}-view`).hidden = each !== name;
  markTab(name);
  showAs("");
  scrollTo(0, 0);
  setNotice("link", named === "play" && name === "solve" ? () => ({ text: t("link.unplayable") }) : null);

  if (named === "daily") await playView.openDaily();
  else if (link !== undefined) {
    const error = (name === "play" && inspect(link).error) || (await loaded.view.open?.(link));
    if (error) setNotice("link", () => ({ text: t("link.unreadable", { cause: word(error) }) }));
  }
  draw();
}

/**
 * @param {string} named
 * @param {string | undefined} link
 */
function nameFor(named, link) {
  if (named === "play" && link !== undefined && inspect(link).ok?.playable === false) return "solve";
  // The journey is the front door for a new player, and for one who left off in it.
  if (named === "" && link === undefined) return !game().run || game().stage ? "learn" : "play";
  return VIEWS.has(named) ? named : "play";
}

/**
 * @param {string} link
 * @returns {Reply<import("./make24.js").Inspected>}
 */
function inspect(link) {
  return JSON.parse(inspect_link(link));
}

function draw() {
  document.title = `${t(`nav.${current?.name ?? "play"}`)} · make24`;
  current?.view.draw();
}
