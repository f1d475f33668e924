/** The large copy of the card that is pointed at or picked. On a phone it shows only for a picked one. */

import { all, around, one } from "./dom.js";
import { FACE_UP, explain } from "./zoom.js";

export function watchLens() {
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => {
      const holder = around(event, ".holder");
      const card = holder && (around(event, FACE_UP) ?? all(FACE_UP, holder)[0]);
      one("#lens").classList.toggle("pointed", Boolean(card));
      if (card && !around(event, "dialog")) show(card, true);
    });
  }
  document.addEventListener("picked", () => {
    const [card] = all(`${one("#lens .large").firstChild ? ".holder.picked" : "main .holder"} ${FACE_UP}`);
    if (card) show(card, false);
  });
}

/**
 * @param {HTMLElement} card
 * @param {boolean} explained
 */
function show(card, explained) {
  const frame = one("#lens .large");
  if (!card.isEqualNode(frame.firstChild)) {
    frame.replaceChildren(card.cloneNode(true));
    one("#lens .explained").replaceChildren();
  }
  one("#lens .why-not").textContent = card.closest(".holder")?.getAttribute("data-why-not") ?? "";
  if (explained) explain([card], one("#lens .explained"));
}
