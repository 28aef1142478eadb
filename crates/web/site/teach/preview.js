// The pages, as they will print. They lie in this document, so that the browser's own Print finds
// them too, but in a shadow root, which keeps their styles and the site's apart.

import { byId } from "../app/dom.js";
import { t } from "../app/text/text.js";

/** A4 and a little room, in CSS pixels. */
const PAPER = 826;

const [frame, host] = [byId("preview"), byId("pages")];
const root = host.attachShadow({ mode: "open" });

new ResizeObserver(() => host.style.setProperty("--zoom", String(Math.min(1, frame.clientWidth / PAPER)))).observe(frame);

/**
 * @param {string} html a whole document from make24-print, which has escaped all text
 * @returns {number} how many pages it has
 */
export function showPages(html) {
  const made = new DOMParser().parseFromString(html, "text/html");
  // A browser names the PDF after this.
  document.title = made.title;
  made.body.lang = made.documentElement.lang;
  root.replaceChildren(...made.querySelectorAll("style"), made.body);
  return root.querySelectorAll(".page").length;
}

export function clearPages() {
  document.title = `make24 · ${t("teach.title")}`;
  root.replaceChildren();
}
