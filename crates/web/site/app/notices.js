// Messages above every view: a link that cannot be read, trouble with storage, a new release.

import { button, byId, element, fill } from "./dom.js";
import { t } from "./text/text.js";

/** @typedef {{text: string, actions?: [label: string, action: () => void][]}} Notice */

/** Functions, so that a notice can be worded again in another language. @type {Map<string, () => Notice>} */
const notices = new Map();

/**
 * Shows a notice in place of any other on the same topic; null takes it away.
 * @param {string} topic
 * @param {(() => Notice) | null} notice
 */
export function setNotice(topic, notice) {
  if (notice) notices.set(topic, notice);
  else if (!notices.delete(topic)) return;
  drawNotices();
}

export function drawNotices() {
  fill(byId("notices"), ...[...notices].map(([topic, notice]) => draw(topic, notice())));
}

/**
 * @param {string} topic
 * @param {Notice} notice
 */
function draw(topic, { text, actions = [] }) {
  const buttons = actions.map(([label, action]) => button(label, action));
  const chips = buttons.length > 0 && element("div", { class: "chips" }, ...buttons);
  const close = button("×", () => setNotice(topic, null), { class: "quiet", "aria-label": t("close") });
  return element("div", { class: "notice" }, element("div", {}, element("p", {}, text), chips), close);
}
