// Installs the service worker, and offers a reload when it has fetched a new build.

import { setNotice } from "./notices.js";
import { t } from "./text/text.js";

export async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    let controlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (controlled) setNotice("update", updateNotice);
      controlled = true;
    });
    const registration = await workers.register(new URL("../../service-worker.js", import.meta.url), { updateViaCache: "none" });
    if (controlled && navigator.onLine) await registration.update();
  } catch {
    // Plain HTTP and some private windows have no service workers, and the host may be out of
    // reach. The game is the same either way.
  }
}

/** @returns {import("./notices.js").Notice} */
function updateNotice() {
  return { text: t("update"), actions: [[t("update.reload"), () => location.reload()]] };
}
