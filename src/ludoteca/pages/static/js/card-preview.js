/** The large copy of the card that is pointed at or picked. On a phone it shows only for a picked one. */

import { afterPaint, all, around, one } from "./dom.js";
import { FACE_UP, explain } from "./zoom.js";

const HELD = ".hand [data-pick].picked";

export function watchPreview() {
  // A finger points at nothing: its tap picks a card or enlarges it.
  let isFinger = false;
  document.addEventListener("pointerover", (event) => (isFinger = event.pointerType === "touch"));
  document.addEventListener("keydown", () => (isFinger = false));
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (!isFinger) point(event);
    });
  }
  document.addEventListener("picked", () => {
    if (!all(HELD).length) one("#card-preview").classList.remove("held");
    afterPaint(showPicked);
  });
}

/** @param {Event} event */
function point(event) {
  const holder = around(event, ".holder");
  const card = holder && (around(event, FACE_UP) ?? all(FACE_UP, holder)[0]);
  one("#card-preview").classList.toggle("pointed", Boolean(card));
  if (card && !around(event, "dialog")) show(card, true);
}

function showPicked() {
  const [card] = all(`${one("#card-preview .large").firstChild ? ".holder.picked" : "main .holder"} ${FACE_UP}`);
  if (card) show(card, false);
  one("#card-preview").classList.toggle("held", all(HELD).length > 0);
}

/**
 * @param {HTMLElement} card
 * @param {boolean} explained
 */
function show(card, explained) {
  const frame = one("#card-preview .large");
  if (!card.isEqualNode(frame.firstChild)) {
    frame.replaceChildren(card.cloneNode(true));
    one("#card-preview .explained").replaceChildren();
  }
  one("#card-preview .why-not").textContent = card.closest(".holder")?.getAttribute("data-why-not") ?? "";
  if (explained) explain([card], one("#card-preview .explained"));
}
