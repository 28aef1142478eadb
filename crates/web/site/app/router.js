// Shows the view that the address names: `#play`, `#solve?cards=…` and so on.

import { calculatorView } from "./calculator.js";
import { byId } from "./dom.js";
import { logView } from "./log.js";
import { read_link } from "./make24.js";
import { setNotice } from "./notices.js";
import { playView } from "./play/play.js";
import { setUpSettingsDialog } from "./settings-dialog.js";
import { withSettings } from "./settings.js";
import { solveView } from "./solve/solve.js";
import { t, word } from "./text/text.js";

/** @import { Query, Reply } from "./types.js" */

/**
 * @typedef {object} View
 * @property {() => void} draw called when the view appears and when a setting changes
 * @property {() => void} [leave]
 */

/** @type {Map<string, View>} */
const VIEWS = new Map(
  Object.entries({ play: playView, log: logView, solve: solveView, calculator: calculatorView }),
);

let current = "play";

export function startRouter() {
  setUpSettingsDialog();
  route();
  withSettings(draw);
  addEventListener("hashchange", () => {
    VIEWS.get(current)?.leave?.();
    route();
    draw();
    byId(`${current}-view`).querySelector("h1")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
}

function route() {
  const [, name, link] = /^#?([^?]*)(?:\?(.*))?$/s.exec(location.hash) ?? [];
  setNotice("link", null);
  current = VIEWS.has(name) ? name : "play";
  if (name === "daily") playView.openDaily();
  else if (link !== undefined) openLink(link);
  // A link has done its work once it is open: a reload must carry on, not start the hand again.
  if (location.hash) history.replaceState(null, "", `#${current}`);

  for (const view of VIEWS.keys()) byId(`${view}-view`).hidden = view !== current;
  for (const tab of document.querySelectorAll("nav a")) {
    if (tab.getAttribute("href") === `#${current}`) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}

/** @param {string} link */
function openLink(link) {
  /** @type {Reply<{query: Query, playable: boolean}>} */
  const { ok, error } = JSON.parse(read_link(link));
  if (error) {
    setNotice("link", () => ({ text: t("link.unreadable", { cause: word(error) }) }));
  } else if (current === "play" && ok.playable) {
    playView.openLink(link);
  } else {
    if (current === "play") setNotice("link", () => ({ text: t("link.unplayable") }));
    current = "solve";
    solveView.open(ok.query);
  }
}

function draw() {
  document.title = `${t(`nav.${current}`)} · make24`;
  VIEWS.get(current)?.draw();
}
