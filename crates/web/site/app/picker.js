// The picker of editions and games, for the table, the printer and the class. It makes a mode's link, which Rust reads.

import { button, element, fill } from "./dom.js";
import { chips, complaintAbout, customOptions } from "./picker/options.js";
import { t } from "./text/text.js";

/** @import { Child } from "./dom.js" */
/** @import { Options } from "./picker/options.js" */

/** Each mode with a taste of its cards. The editions come in order of age. */
const GROUPS = {
  editions: { starter: "+−", times: "×÷", single: "9", double: "18", fractions: "¾", decimals: "0.5", integers: "−3" },
  games: { classic: "24", ten: "10", krypto: "K", countdown: "30″", advanced: "x²", train: "→", custom: "?" },
};

/** @type {Record<string, string>} */
const EMBLEMS = { ...GROUPS.editions, ...GROUPS.games };

export const GAMES = Object.keys(EMBLEMS);

/**
 * What a tile of the picker holds.
 * @param {string} emblem
 * @param {string} name
 * @param {string} about
 */
export function tileLabel(emblem, name, about) {
  return [element("i", { "aria-hidden": "true" }, emblem), element("b", {}, name), element("small", {}, about)];
}

/** Shows either every mode, or the chosen one with its options. Its fields have no names, so it can lie in any form. */
export class Picker {
  #box;
  #host;
  #mode = "classic";
  /** @type {Options | null} */
  #options = null;

  /**
   * @param {HTMLElement} box
   * @param {object} [host]
   * @param {() => void} [host.onChange] called when a mode is chosen or an option changes
   * @param {(mode: string) => string | undefined} [host.recall] the link that a mode's options start from
   * @param {(group: string) => Child} [host.extra] one more tile, for "editions" or "games"
   * @param {string[]} [host.without] the modes to leave out
   * @param {boolean} [host.clock] whether a custom game can be given a time limit
   */
  constructor(box, host = {}) {
    this.#box = box;
    this.#host = host;
    box.classList.add("mode-picker");
    box.addEventListener("input", (event) => {
      event.stopPropagation();
      host.onChange?.();
    });
  }

  get mode() {
    return this.#mode;
  }

  get hasOptions() {
    return this.#options !== null;
  }

  /** The fields of the chosen mode, such as `mode=countdown&large=2`, with no version. */
  get fields() {
    return [`mode=${this.#mode}`, ...(this.#options?.read() ?? [])].join("&");
  }

  /** What is missing or out of range, if anything. */
  complaint() {
    return complaintAbout(this.#box);
  }

  /**
   * Shows the mode of a link, with its options. Call it again when the language changes.
   * @param {string} link fields that are not the mode's are passed over
   */
  show(link) {
    const fields = new URLSearchParams(link);
    this.#mode = GAMES.find((name) => name === fields.get("mode")) ?? "classic";
    const large = () => chips("large", t("modes.large"), ["", "0", "1", "2", "3", "4"], fields.get("large") ?? "", t("modes.large.any"));
    this.#options = this.#mode === "custom" ? customOptions(fields, this.#host.clock ?? false) : this.#mode === "countdown" ? large() : null;
    const label = [...this.#label(this.#mode), element("span", { class: "change" }, t("modes.change"))];
    const reopen = () => {
      this.showAll();
      this.#focus("[aria-current=true]");
    };
    fill(this.#box, button(label, reopen, { class: "mode chosen", "data-chosen": this.#mode }), this.#options?.node);
  }

  /** Shows every mode. */
  showAll() {
    const tile = (/** @type {string} */ name) =>
      button(this.#label(name), () => this.#choose(name), { class: "mode", "data-mode": name, "aria-current": String(name === this.#mode) });
    const group = (/** @type {[string, object]} */ [name, modes]) => [
      element("h3", {}, t(`modes.${name}`)),
      element("div", { class: "modes" }, ...Object.keys(modes).filter((mode) => !this.#host.without?.includes(mode)).map(tile), this.#host.extra?.(name)),
    ];
    fill(this.#box, ...Object.entries(GROUPS).flatMap(group));
  }

  /** @param {string} name */
  #choose(name) {
    this.show(name === this.#mode ? this.fields : (this.#host.recall?.(name) ?? `mode=${name}`));
    this.#focus(".chosen");
    this.#host.onChange?.();
  }

  /** @param {string} name */
  #label(name) {
    return tileLabel(EMBLEMS[name], t(`mode.${name}`), t(`mode.${name}.about`));
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.#box.querySelector(selector))?.focus();
  }
}
