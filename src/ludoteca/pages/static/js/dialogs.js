/** Opening and closing dialogs. */

import { all, around } from "./dom.js";

/** @type {WeakSet<HTMLElement>} */
const shownOnce = new WeakSet();

export function watchDialogs() {
  document.addEventListener("keydown", (event) => event.key === "Escape" && setOpen(around(event, "dialog:not(:modal)"), false));
  document.addEventListener("click", (event) => {
    const opener = around(event, "[data-opens]");
    const dialog = around(event, "dialog");
    // A click on the backdrop has the dialog itself as its target.
    if (dialog && (event.target === dialog || around(event, "[data-closes]"))) setOpen(dialog, false);
    if (opener) setOpen(document.getElementById(opener.dataset.opens ?? ""), true);
  });
}

export function closeDialogs() {
  for (const dialog of all("dialog[open]")) setOpen(dialog, false);
}

/** Open each dialog that should show by itself, the first time that it is on the page. */
export function openArrivals() {
  for (const dialog of all("dialog[data-arrives]").filter((each) => !shownOnce.has(each))) {
    shownOnce.add(dialog);
    closeDialogs();
    setOpen(dialog, true);
  }
}

/**
 * @param {HTMLElement | null} dialog
 * @param {boolean} open
 */
export function setOpen(dialog, open) {
  if (!(dialog instanceof HTMLDialogElement) || dialog.open === open) return;
  if (!open) dialog.close();
  // Where the style has made room for it, the game can go on beside it.
  else if (getComputedStyle(dialog).getPropertyValue("--has-room")) dialog.show();
  else dialog.showModal();
}
