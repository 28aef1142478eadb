// Start-up: the look and the language first, then the WebAssembly module, then the views.

import { byId } from "./dom.js";
import loadModule from "./make24.js";
import { drawNotices } from "./notices.js";
import { keepForOffline } from "./offline.js";
import { changeSettings, settings, settingsStore, withSettings } from "./settings.js";
import { reportTrouble } from "./storage-notice.js";
import { setLanguage, t } from "./text/text.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function dress() {
  const { dataset } = document.documentElement;
  const system = prefersDark.matches ? "dark" : "light";
  dataset.theme = settings.theme === "auto" ? system : settings.theme;
  dataset.table = settings.table;
  setLanguage(settings.language);
  drawNotices();
}

async function start() {
  withSettings(dress);
  prefersDark.addEventListener("change", dress);
  reportTrouble("settings", settingsStore, () => changeSettings({}));
  try {
    await loadModule();
    // The views call the module as they load.
    const { startRouter } = await import("./router.js");
    byId("app").hidden = false;
    startRouter();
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
