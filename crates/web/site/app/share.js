// The dialog that hands out a puzzle's link.

import { byId } from "./dom.js";
import { t } from "./text/text.js";

const field = byId("share-link", HTMLInputElement);
const status = byId("share-status");

byId("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = t("share.copied");
  } catch {
    field.select();
    status.textContent = t("share.copy_yourself");
  }
});

/**
 * @param {"play" | "solve"} view where the link opens
 * @param {string} link the query that spells out the puzzle
 */
export function share(view, link) {
  field.value = `${location.origin}${location.pathname}#${view}?${link}`;
  status.textContent = t("share.about");
  byId("share-dialog", HTMLDialogElement).showModal();
}
