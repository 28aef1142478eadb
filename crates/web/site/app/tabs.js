// The tabs of the sections.

/** The tab of each view that has none of its own. @type {Record<string, string>} */
const PARENTS = { exercise: "learn", board: "play" };

/** @param {string} view */
export function markTab(view) {
  for (const tab of document.querySelectorAll("nav a")) {
    if (tab.getAttribute("href") === `#${PARENTS[view] ?? view}`) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}
