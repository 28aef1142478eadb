// The dialog in which settings are chosen.

import { openDialog } from "./dialog.js";
import { byId, element, fill } from "./dom.js";
import { backUrl } from "./draw/cards.js";
import LANGUAGES from "./languages.js";
import { CHOICES, changeSettings, settings, withSettings } from "./settings.js";
import { translatePage } from "./text/text.js";

const SWITCHES = /** @type {const} */ (["clock", "unsolvable", "courtsAsTen", "sound"]);

export function setUpSettingsDialog() {
  byId("open-settings").addEventListener("click", () => openDialog(byId("settings")));
  fill(byId("choices"), ...Object.entries(CHOICES).map(([name, values]) => group(name, values)));
  translatePage();

  for (const name of SWITCHES) {
    const box = byId(`setting-${name}`, HTMLInputElement);
    box.addEventListener("change", () => changeSettings({ [name]: box.checked }));
    withSettings(() => (box.checked = settings[name]));
  }
  withSettings(() => {
    document.documentElement.style.setProperty("--back", `url("${backUrl(settings.back)}")`);
  });
}

/**
 * @param {string} name
 * @param {string[]} values
 */
function group(name, values) {
  const options = values.map((value) => {
    const radio = element("input", { type: "radio", name, value });
    radio.addEventListener("change", () => changeSettings({ [name]: value }));
    withSettings(() => (radio.checked = settings[/** @type {keyof CHOICES} */ (name)] === value));
    const language = LANGUAGES.find(({ tag }) => tag === value);
    const caption = language ? element("span", { lang: value }, language.name) : element("span", { "data-text": `choice.${value}` });
    return element("label", {}, radio, element("span", {}, sample(name, value), caption));
  });
  const legend = element("legend", { "data-text": `settings.${name}` });
  return element("fieldset", {}, legend, element("div", { class: "choices" }, ...options));
}

/**
 * @param {string} name
 * @param {string} value
 */
function sample(name, value) {
  if (name === "back") return element("img", { src: backUrl(value), alt: "" });
  return name === "table" && element("span", { "data-table": value });
}
