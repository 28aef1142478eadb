// Tells the player when progress or settings are not being kept, and what can be done about it.

import { download } from "./dom.js";
import { setNotice } from "./notices.js";
import { troubles } from "./store.js";
import { t } from "./text/text.js";

/** @import { Store } from "./store.js" */

/**
 * @param {"progress" | "settings" | "exercise" | "walls"} topic
 * @param {Store} store
 * @param {() => void} save stores what this tab has
 */
export function reportTrouble(topic, store, save) {
  function replace() {
    if (!confirm(t("storage.confirm"))) return;
    store.erase();
    save();
  }

  /** @returns {import("./notices.js").Notice} */
  function notice() {
    if (store.trouble === "unavailable") return { text: t("storage.unavailable") };
    return {
      text: t(`storage.${store.trouble}`, { what: t(`storage.${topic}`) }),
      actions: [
        [t("storage.download"), () => download(`${store.key}.txt`, store.text ?? "")],
        [t("storage.replace"), replace],
      ],
    };
  }

  function show() {
    // Storage that is unavailable is so for every key, which needs saying only once.
    setNotice(store.trouble === "unavailable" ? "storage" : topic, store.trouble && notice);
  }

  troubles.addEventListener("change", show);
  show();
}
