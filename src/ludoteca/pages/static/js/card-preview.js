/** The large copy of the card that is pointed at or picked. On a phone it shows only for a picked one. */

import { afterPaint, all, around, one } from "./dom.js";
import { FACE_UP, explain } from "./zoom.js";

const HELD = ".hand [data-pick].picked";

export function watchLens() {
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
    if (!all(HELD).length) one("#lens").classList.remove("held");
    afterPaint(showPicked);
  });
}

/** @param {Event} event */
function point(event) {
  const holder = around(event, ".holder");
  const card = holder && (around(event, FACE_UP) ?? all(FACE_UP, holder)[0]);
  one("#lens").classList.toggle("pointed", Boolean(card));
  if (card && !around(event, "dialog")) show(card, true);
}

function showPicked() {
  const [card] = all(`${one("#lens .large").firstChild ? ".holder.picked" : "main .holder"} ${FACE_UP}`);
  if (card) show(card, false);
  one("#lens").classList.toggle("held", all(HELD).length > 0);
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
