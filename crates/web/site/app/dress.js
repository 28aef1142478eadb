// The theme and the language, which follow the settings on every page.

import LANGUAGES from "./languages.js";
import { drawNotices, setNotice } from "./notices.js";
import { notify, settings, withSettings } from "./settings.js";
import { loadLanguage, setLanguage, t, translatePage } from "./text/text.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let loading = Promise.resolve();

export function keepDressed() {
  withSettings(dress);
  prefersDark.addEventListener("change", dress);
}

/** Settles once the page is in the language of the settings, or has said that it cannot be. */
export function dressed() {
  return loading;
}

function dress() {
  const { dataset } = document.documentElement;
  const system = prefersDark.matches ? "dark" : "light";
  dataset.theme = settings.theme === "auto" ? system : settings.theme;
  dataset.table = settings.table;
  const tag = settings.language === "auto" ? browsersLanguage() : settings.language;
  if (!setLanguage(tag)) loading = loadLanguage(tag).then(notify, doWithoutLanguage);
  drawNotices();
}

function doWithoutLanguage() {
  translatePage();
  setNotice("language", () => ({ text: t("language.failed") }));
}

/** The first of ours that the browser asks for. Each tag loses parts from its end until one has it. */
function browsersLanguage() {
  for (const wanted of navigator.languages) {
    for (const parts = wanted.toLowerCase().split("-"); parts.length > 0; parts.pop()) {
      const found = LANGUAGES.find(({ tags }) => tags.includes(parts.join("-")));
      if (found) return found.tag;
    }
  }
  return "en";
}
