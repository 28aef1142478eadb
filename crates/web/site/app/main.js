// Start-up: the look and the language first, then the views. The page shows a table until they are ready.

import { byId } from "./dom.js";
import { dressed, keepDressed } from "./dress.js";
import { moduleLoaded } from "./module.js";
import { keepForOffline } from "./offline.js";
import { changeSettings, settingsStore } from "./settings.js";
import { reportTrouble } from "./storage-notice.js";
import { t } from "./text/text.js";

async function start() {
  keepDressed();
  reportTrouble("settings", settingsStore, () => changeSettings({}));
  try {
    const [{ startRouter }] = await Promise.all([import("./router.js"), moduleLoaded]);
    await dressed();
    await startRouter();
    byId("loading").hidden = true;
  } catch (error) {
    for (const view of document.querySelectorAll("section")) view.hidden = true;
    byId("loading-text").textContent = t("loading.failed");
    throw error;
  } finally {
    // Even after a failure: a later build may be the cure.
    keepForOffline();
  }
}

start();
