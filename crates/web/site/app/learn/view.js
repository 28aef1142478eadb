// The map of the journey.

import { byId, element, fill } from "../dom.js";
import { ask, game, watchProgress } from "../play/progress.js";
import { t } from "../text/text.js";
import { onward, starCount, starRule, stars, tip, title } from "./parts.js";

/** @import { Chapter, Journey } from "../make24.js" */

export const view = { draw };

function draw() {
  if (byId("learn-view").hidden) return;
  /** @type {Journey} */
  const { chapters, next } = ask((session) => session.journey());
  const { players, player, home } = game();
  const isNew = chapters.every((chapter) => chapter.stars.every((count) => count === 0));
  const about = next ? isNew && "learn.welcome" : "learn.complete";

  fill(byId("learn-stars"), players[player] && element("span", {}, players[player]), starCount(chapters));
  fill(
    byId("learn-next"),
    about && element("p", {}, t(about)),
    next && link(isNew ? t("learn.start") : onward(next), `#play?${next.link}`, { id: "learn-go", class: "button gold" }),
    about && link(t(next ? "learn.just_play" : "learn.play_on"), `#play?${home}`, { id: "learn-play", class: next ? "aside" : "button gold" }),
  );
  fill(byId("chapters"), ...chapters.map((chapter) => stop(chapter, chapter.number === next?.chapter)));
  fill(byId("learn-rule"), starRule());
}

/**
 * @param {Chapter} chapter
 * @param {boolean} isNext
 */
function stop(chapter, isNext) {
  const { number, open, passed } = chapter;
  const state = passed ? "passed" : isNext ? "next" : open ? "open" : "ahead";
  const head = element(
    "summary",
    {},
    element("span", { class: "node" }, String(number)),
    element("span", { class: "name" }, element("b", {}, title(chapter)), element("small", {}, t(`learn.state.${state}`))),
    open && starCount([chapter]),
  );
  const hands = element("ol", { class: "hands", "aria-label": t("learn.hands") }, ...chapter.stars.map((count) => element("li", {}, stars(count))));
  const actions = element(
    "div",
    { class: "chips" },
    open && link(t("learn.play"), `#play?${chapter.link}`, { "data-action": "play", class: "button primary" }),
    link(t(passed ? "learn.test" : "learn.skip"), `#play?${chapter.test}`, { "data-action": "test", class: "button" }),
    link(t("learn.sheet"), `teach/#print?chapter=${number}&language=${document.documentElement.lang}&v=1`, { "data-action": "sheet", class: "button" }),
  );
  const body = element("div", {}, element("p", {}, tip(chapter)), open && hands, actions);
  return element("li", { class: state, "data-chapter": String(number) }, element("details", isNext ? { open: "" } : {}, head, body));
}

/**
 * @param {string} label
 * @param {string} href
 * @param {Record<string, string>} attributes
 */
function link(label, href, attributes) {
  return element("a", { href, ...attributes }, label);
}

watchProgress(draw);
