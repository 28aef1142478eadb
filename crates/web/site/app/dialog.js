// Modal dialogs. Safari has no <dialog> before 15.4, and gets a plain box that behaves like one.

/** Sends "change" when a dialog opens or closes. */
export const dialogs = new EventTarget();

const changed = () => dialogs.dispatchEvent(new Event("change"));
const shown = () => /** @type {HTMLElement | null} */ (document.querySelector("dialog[open]"));

/** Where the focus goes back to. @type {Element | null} */
let opener = null;

export function isDialogOpen() {
  return shown() !== null;
}

/** @param {HTMLElement} dialog */
export function openDialog(dialog) {
  closeDialog();
  opener = document.activeElement;
  if (isNative(dialog)) dialog.showModal();
  else {
    dialog.classList.add("plain");
    for (const [name, value] of [["open", ""], ["role", "dialog"], ["aria-modal", "true"]]) dialog.setAttribute(name, value);
    dialog.querySelector("button")?.focus();
  }
  changed();
}

export function closeDialog() {
  const dialog = shown();
  if (!dialog) return;
  if (isNative(dialog)) dialog.close();
  else dialog.removeAttribute("open");
  if (opener instanceof HTMLElement) opener.focus();
  changed();
}

/**
 * @param {HTMLElement} dialog
 * @returns {dialog is HTMLDialogElement}
 */
function isNative(dialog) {
  return "showModal" in dialog;
}

document.addEventListener("close", changed, { capture: true });
document.addEventListener("click", ({ target }) => target instanceof Element && target.closest("dialog .close") && closeDialog());
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeDialog());
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Node && shown()?.contains(target) === false) shown()?.querySelector("button")?.focus();
});
