/** Playing a card by dragging it. Lifting it is the first pick, and where it lands is the next. */

import { all, around, one } from "./dom.js";
import { float } from "./card-motion.js";

const LIFT_PX = 10;

/**
 * @param {import("./picks.js").Picks} picks
 * @param {(element: HTMLElement) => void} pick
 */
export function watchDragging(picks, pick) {
  document.addEventListener("pointerdown", (down) => {
    const holder = around(down, "main .holder");
    if (!holder || down.button || !down.isPrimary || !picks.begins(holder)) return;
    const gesture = new AbortController();
    const during = { signal: gesture.signal };
    /** @type {HTMLElement | null} */
    let ghost = null;

    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!ghost && Math.hypot(x, y) > LIFT_PX && !all("dialog:modal").length) {
        if (holder.dataset.pick) picks.cancel();
        if (!holder.matches(".picked")) pick(holder);
        ghost = lift(holder);
      }
      if (ghost) ghost.style.translate = `${x}px ${y}px`;
    };
    /** @param {PointerEvent} event */
    const drop = (event) => {
      gesture.abort();
      if (!ghost) return;
      const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
      const target = landingFor(under);
      ghost.remove();
      holder.classList.remove("lifted");
      document.body.classList.remove("dragging");
      swallowNextClick();
      if (holder.dataset.step) {
        if (!under?.closest(".field")) pick(holder);
      } else if (target) pick(target);
      else if (!under?.closest(".field")) picks.cancel();
    };
    document.addEventListener("pointermove", follow, during);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) document.addEventListener(type, drop, during);
  });
}

/** @param {HTMLElement} holder */
function lift(holder) {
  const card = /** @type {HTMLElement} */ (holder.querySelector(".card"));
  const ghost = /** @type {HTMLElement} */ (card.cloneNode(true));
  holder.classList.add("lifted");
  document.body.classList.add("dragging");
  return float(ghost, card.getBoundingClientRect());
}

/**
 * A card from the hand that has just one place to go goes there from anywhere on the field.
 * @param {Element | null} under
 */
function landingFor(under) {
  const aimed = under?.closest(".field .legal[data-pick]");
  if (aimed instanceof HTMLElement) return aimed;
  const isFromHand = all(".hand .picked").length > 0;
  return isFromHand && under?.closest(".field") ? all(".buttons .legal[data-pick]")[0] : undefined;
}

/** A mouse sends one after a drag, and a finger does not. */
function swallowNextClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  one("#table").addEventListener("click", swallow, { capture: true });
  setTimeout(() => one("#table").removeEventListener("click", swallow, { capture: true }));
}
