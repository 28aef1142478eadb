// The dialog of named players, and their progress as a file.

import { today } from "../dates.js";
import { closeDialog, openDialog } from "../dialog.js";
import { button, byId, download, element, fill } from "../dom.js";
import { Session } from "../make24.js";
import { ask, change, game, saved } from "../play/progress.js";
import { t, word } from "../text/text.js";

/** Larger than any browser's storage, and so than any export. */
const MOST_BYTES = 16 << 20;

const nameField = byId("new-name", HTMLInputElement);
const picker = byId("import-file", HTMLInputElement);
const status = byId("players-status");

/** @param {string} name */
export function playerName(name) {
  return name || t("players.unnamed");
}

/** @param {() => void} onChange */
export function setUpPlayers(onChange) {
  /** @type {Act} */
  function act(action, done = "") {
    const refusal = change(action);
    fill(status, refusal ? word(refusal) : done);
    if (!refusal) nameField.value = "";
    draw(act);
    onChange();
  }

  byId("open-players").addEventListener("click", () => {
    act(() => {});
    openDialog(byId("players"));
  });
  byId("player-form").addEventListener("submit", (event) => {
    event.preventDefault();
    act((session) => session.add_player(nameField.value));
  });
  byId("rename").addEventListener("click", () => nameField.reportValidity() && act((session) => session.rename_player(nameField.value)));
  byId("export").addEventListener("click", () => download(`make24-${today()}.json`, saved()));
  byId("import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    const text = file.size <= MOST_BYTES ? await file.text() : "";
    picker.value = "";
    importPlayers(text, act);
  });
}

/** Changes the session, and says `done` or why not. @typedef {(action: Parameters<typeof change>[0], done?: string) => void} Act */

/** @param {Act} act */
function draw(act) {
  const { players, player } = game();
  const row = (/** @type {string} */ name, /** @type {number} */ at) => {
    const choose = () => {
      act((session) => session.choose_player(at));
      closeDialog();
    };
    const remove = () => {
      if (confirm(t("players.remove.confirm", { name: playerName(name) }))) act((session) => session.remove_player(at));
      nameField.focus();
    };
    const eraser = button("×", remove, { class: "quiet", "aria-label": t("players.remove", { name: playerName(name) }) });
    return element("li", {}, button(playerName(name), choose, { "aria-current": String(at === player) }), eraser);
  };
  fill(byId("player-list"), ...players.map(row));
}

/**
 * @param {string} text
 * @param {Act} act
 */
function importPlayers(text, act) {
  /** @type {Session} */
  let imported;
  try {
    imported = Session.restore(text);
  } catch (trouble) {
    return fill(status, t(trouble === "newer" ? "backup.newer" : "backup.damaged"));
  }
  const count = JSON.parse(imported.view()).players.length;
  /** @type {string[]} */
  const replaced = ask((session) => session.replaced_by(imported));
  if (replaced.length > 0 && !confirm(t("backup.confirm", { names: replaced.map(playerName).join(t("list.separator")) }))) return imported.free();
  act((session) => session.import(imported), t("backup.imported", { count }));
}
