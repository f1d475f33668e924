/** The keyboard at the table, and where the focus goes when what had it is gone. */

import { all, one } from "./dom.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
let isTyping = false;

/** @param {() => void} cancel */
export function watchKeys(cancel) {
  document.addEventListener("pointerdown", () => (isTyping = false));
  document.addEventListener("keydown", (event) => {
    isTyping = true;
    if (event.altKey || event.shiftKey || all("dialog:modal").length) return;
    const key = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + event.key;
    if (key === "Escape") keepingFocus(cancel);
    // Single letters work only with the focus on the board, so that they cannot be hit by dictation.
    else if (key === "Ctrl+z" || (key === "u" && isOnTheBoard())) all(".undo")[0]?.click();
    else if (ARROWS[key] && !document.activeElement?.closest(".log, dialog")) step(ARROWS[key]);
    else return;
    if (key !== "Escape") event.preventDefault();
  });
}

/**
 * It never falls on a button that moves on, where a second Enter would end a turn.
 * @param {() => void} change alters the page
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const wasOnTheBoard = isOnTheBoard();
  change();
  if (!wasOnTheBoard || all("dialog:modal").length) return;
  if (focused instanceof HTMLElement && isShown(focused)) focused.focus({ preventScroll: true });
  else ((isTyping && choices().find((each) => each.matches(".holder"))) || one(".prompt")).focus({ preventScroll: true });
}

/** After a pick, on to what can be picked next. */
export function focusNextPick() {
  if (isTyping) choices()[0]?.focus();
}

/** @param {number} direction */
function step(direction) {
  const stops = choices();
  const at = stops.findIndex((stop) => stop === document.activeElement);
  stops.at(at < 0 ? Math.min(direction, 0) : (at + direction) % stops.length)?.focus();
}

/** Cards first, and then the buttons. */
function choices() {
  return [".field", ".hand", ".buttons"].flatMap((zone) => all(`${zone} button.legal`)).filter(isShown);
}

function isOnTheBoard() {
  return Boolean(document.activeElement?.closest(".board"));
}

/** @param {HTMLElement} element */
function isShown(element) {
  return element.getClientRects().length > 0;
}
