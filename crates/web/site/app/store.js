// One key of localStorage, which is only written once what it holds has been understood.

/** @typedef {"damaged" | "newer" | "unavailable"} Trouble */

/** Sends "change" when a store runs into trouble or out of it. */
export const troubles = new EventTarget();

export class Store {
  /** While this is set, nothing is read or written. @type {Trouble | null} */
  trouble = null;
  /** What the key held when this tab last looked. @type {string | null} */
  text = null;
  #adopt;

  /**
   * @param {string} key
   * @param {(text: string | null) => Trouble | null} adopt takes on stored text, or says why not
   */
  constructor(key, adopt) {
    this.key = key;
    this.#adopt = adopt;
  }

  /** Adopts whatever has been stored since this tab last looked, and says whether there was any. */
  pull() {
    const seen = this.text;
    this.#access(() => (this.text = localStorage.getItem(this.key)));
    if (this.text === seen) return false;
    this.#report(this.#adopt(this.text));
    return !this.trouble;
  }

  /**
   * Call `pull` first, or this may replace what another tab has stored.
   * @param {string} text
   */
  push(text) {
    this.#access(() => {
      localStorage.setItem(this.key, text);
      this.text = text;
    });
  }

  /** Gives up what could not be read. Only the player may ask for this. */
  erase() {
    this.#report(null);
    this.text = null;
    this.#access(() => localStorage.removeItem(this.key));
  }

  /** @param {() => void} listener called once a change by another tab has been adopted */
  watch(listener) {
    const look = () => this.pull() && listener();
    addEventListener("storage", look);
    // A page that comes back from the browser's history has missed those events.
    addEventListener("pageshow", look);
  }

  /** @param {() => unknown} action */
  #access(action) {
    if (this.trouble) return;
    try {
      action();
    } catch {
      this.#report("unavailable");
    }
  }

  /** @param {Trouble | null} trouble */
  #report(trouble) {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    troubles.dispatchEvent(new Event("change"));
  }
}
