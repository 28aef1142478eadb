// Start-up: the look and the language first, then the WebAssembly module, then the views.

import { byId } from "./dom.js";
import { keepDressed } from "./dress.js";
import loadModule from "./make24.js";
import { keepForOffline } from "./offline.js";
import { changeSettings, settingsStore } from "./settings.js";
import { reportTrouble } from "./storage-notice.js";
import { t } from "./text/text.js";

async function start() {
  keepDressed();
  reportTrouble("settings", settingsStore, () => changeSettings({}));
  try {
    await loadModule();
    // The views call the module as they load.
    const { startRouter } = await import("./router.js");
    byId("app").hidden = false;
    await startRouter();
    byId("loading").hidden = true;
  } catch (error) {
    byId("app").hidden = true;
    byId("loading-text").textContent = t("loading.failed");
    throw error;
  } finally {
    // Even after a failure: a later build may be the cure.
    keepForOffline();
  }
}

start();
