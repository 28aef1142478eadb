// The dialog that hands out a link or a result.

import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { t } from "./text/text.js";

const field = byId("share-link", HTMLTextAreaElement);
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
byId("send").hidden = !("share" in navigator);
// Closing the system's sheet counts as a failure.
byId("send").addEventListener("click", () => navigator.share({ text: field.value }).catch(() => {}));

/**
 * @param {"hand" | "race" | "daily" | "board"} what
 * @param {string} hash where the link opens, such as `solve?cards=…`
 * @param {string[]} lines to go above the link
 */
export function share(what, hash, ...lines) {
  byId("share-title").textContent = t(`share.${what}`);
  field.value = [...lines, `${location.origin}${location.pathname}#${hash}`].join("\n");
  status.textContent = t(`share.${what}.about`);
  openDialog(byId("share-dialog"));
}
