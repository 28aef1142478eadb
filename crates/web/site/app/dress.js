// The theme and the language, which follow the settings on every page.

import { drawNotices } from "./notices.js";
import { settings, withSettings } from "./settings.js";
import { setLanguage } from "./text/text.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function keepDressed() {
  withSettings(dress);
  prefersDark.addEventListener("change", dress);
}

function dress() {
  const { dataset } = document.documentElement;
  const system = prefersDark.matches ? "dark" : "light";
  dataset.theme = settings.theme === "auto" ? system : settings.theme;
  dataset.table = settings.table;
  setLanguage(settings.language);
  drawNotices();
}
