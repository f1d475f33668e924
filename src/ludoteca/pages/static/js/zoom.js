/** Enlarging a card in a dialog, with its terms explained. */

import { all, around, one } from "./dom.js";
import { isOn } from "./preferences.js";
import { rulebook } from "./rulebook.js";
import { CAN_SPEAK, hush, speak } from "./voice.js";

const LONG_PRESS_MS = 450;
export const FACE_UP = ".card:not(.back)";

/** @param {HTMLElement} holder a button around one card or a few. Its `data-why-not` says why it cannot be played */
export function enlarge(holder) {
  const dialog = one("#zoom");
  const cards = all(FACE_UP, holder);
  if (!(dialog instanceof HTMLDialogElement) || dialog.open || !cards.length) return;
  one("#zoom .large").replaceChildren(...cards.map((card) => card.cloneNode(true)));
  one("#zoom .why-not").textContent = holder.dataset.whyNot ?? "";
  explain(cards, one("#zoom .explained"));
  dialog.showModal();
  if (isOn("voice") && !all(".uncovered").length) readAloud();
}

/**
 * @param {HTMLElement[]} cards
 * @param {HTMLElement} list is filled with what their terms mean
 */
export async function explain(cards, list) {
  const terms = [...new Set(cards.flatMap((card) => card.dataset.terms?.split(" ") ?? []))];
  if (list.dataset.explains === terms.join() && list.firstChild) return;
  list.dataset.explains = terms.join();
  list.replaceChildren();
  const book = await rulebook(cards[0]?.dataset.game ?? "");
  if (list.dataset.explains !== terms.join()) return;
  list.replaceChildren(...terms.flatMap((term) => all(`[data-term="${term}"]`, book)).map((entry) => entry.cloneNode(true)));
}

function readAloud() {
  speak([...all("#zoom .card").map((card) => card.getAttribute("aria-label")), one("#zoom .why-not").textContent].join(" "));
}

/** For pages where a card cannot be picked. */
export function zoomOnClick() {
  watchForZoom();
  document.addEventListener("click", (event) => {
    const holder = around(event, ".holder");
    if (holder) enlarge(holder);
  });
}

export function watchForZoom() {
  const reader = one("[data-reads-aloud]");
  reader.hidden = !CAN_SPEAK;
  reader.addEventListener("click", readAloud);
  one("#zoom").addEventListener("close", hush);
  document.addEventListener("keydown", (event) => {
    const holder = around(event, ".holder");
    if (holder && event.key.toLowerCase() === "z" && !event.ctrlKey && !event.metaKey) enlarge(holder);
  });
  document.addEventListener("contextmenu", (event) => {
    const holder = around(event, ".holder");
    if (!holder) return;
    event.preventDefault();
    if (!all(".dragging").length) enlarge(holder);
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
      if (all(".dragging").length) return;
      enlarge(holder);
      pressIsSpent = true;
    }, LONG_PRESS_MS);
    for (const type of ["pointerup", "pointercancel"]) {
      document.addEventListener(type, () => clearTimeout(timer), { once: true });
    }
  });
}
