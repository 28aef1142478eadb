// The techniques that a player has missed, each with a way to practise it.

import { element } from "../dom.js";
import { catalogued, t } from "../text/text.js";

/** @param {import("../make24.js").Misses[]} misses */
export function missList(misses) {
  if (misses.length === 0) return element("p", { class: "muted" }, t("misses.empty"));
  const rows = misses.map(({ technique: code, missed, played, link }) => {
    const technique = catalogued(`technique.${code}`);
    const about = element("span", {}, element("b", {}, technique), element("small", { class: "muted" }, t("misses.count", { missed, played })));
    const practise = { class: "button", href: `#play?${link}`, "aria-label": t("misses.practise.label", { technique }) };
    return element("li", {}, about, element("a", practise, t("misses.practise")));
  });
  return element("ul", { class: "misses" }, ...rows);
}
