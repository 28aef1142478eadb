// Start-up of the teacher's page: the look and the language, then the module, then the views.

import { byId } from "../app/dom.js";
import { dressed, keepDressed } from "../app/dress.js";
import { moduleLoaded } from "../app/module.js";
import { keepForOffline } from "../app/offline.js";
import { addPhrases, t } from "../app/text/text.js";
import english from "./text/en.js";

async function start() {
  addPhrases(english, (tag) => import(`./text/${tag}.js`));
  keepDressed();
  try {
    await Promise.all([moduleLoaded, dressed()]);
    const { startDesk } = await import("./desk.js");
    await startDesk();
    byId("loading").hidden = true;
  } catch (error) {
    byId("loading-text").textContent = t("loading.failed");
    throw error;
  } finally {
    keepForOffline();
  }
}

start();
