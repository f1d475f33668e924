/** Enlarging a card: beside the table while it is pointed at or picked, and in a dialog when asked for. */

import { all, around, one } from "./dom.js";

const LONG_PRESS_MS = 450;

/** @param {HTMLElement} holder a button around a card */
export function enlarge(holder) {
  const dialog = one("#zoom");
  if (!(dialog instanceof HTMLDialogElement) || dialog.open || !copyCard(holder, one("#zoom .large"))) return;
  dialog.showModal();
}

export function watchLens() {
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => copyCard(around(event, ".holder"), one("#lens")));
  }
  document.addEventListener("picked", () => {
    const lens = one("#lens");
    copyCard(all(lens.firstChild ? ".holder.picked" : ".field .holder")[0], lens);
  });
}

export function watchForZoom() {
  document.addEventListener("keydown", (event) => {
    const holder = around(event, ".holder");
    if (holder && event.key === "z" && !event.ctrlKey && !event.metaKey) enlarge(holder);
  });
  document.addEventListener("contextmenu", (event) => {
    const holder = around(event, ".holder");
    if (!holder) return;
    event.preventDefault();
    enlarge(holder);
  });
  // As the finger lifts, its click would close the card again.
  let pressIsSpent = false;
  const swallowSpentClick = (/** @type {MouseEvent} */ event) => {
    if (pressIsSpent && event.detail) event.stopPropagation();
    pressIsSpent = false;
  };
  document.addEventListener("click", swallowSpentClick, { capture: true });
  // Safari on a phone sends no contextmenu event for a long press.
  document.addEventListener("pointerdown", (event) => {
    const holder = around(event, ".holder");
    pressIsSpent = false;
    if (!holder || event.pointerType !== "touch") return;
    const timer = setTimeout(() => {
      enlarge(holder);
      pressIsSpent = true;
    }, LONG_PRESS_MS);
    for (const type of ["pointerup", "pointercancel"]) {
      document.addEventListener(type, () => clearTimeout(timer), { once: true });
    }
  });
}

/**
 * @param {HTMLElement | null | undefined} holder
 * @param {HTMLElement} frame
 */
function copyCard(holder, frame) {
  const card = holder?.querySelector(".card:not(.back)");
  if (card && !card.isEqualNode(frame.firstChild)) frame.replaceChildren(card.cloneNode(true));
  return Boolean(card);
}
