/**
 * Keeps a tap from landing on something that cannot be undone, and that was not there when the finger set off.
 * Such a button is out of reach for a moment if it came by itself, or if a tap brought it under the finger.
 */

import { all } from "./dom.js";

const HOLD_MS = 1000;
const FINGER_PX = 16;
const FINAL = "[data-finishes], [data-action]:not([data-harmless]), form[method=post] button:not([type=button]), .ways-on a";

/** @type {Map<HTMLElement, string>} the final buttons in sight, and what each means */
let meanings = new Map();
/** @type {Map<HTMLElement, number>} until when each is out of reach */
const held = new Map();
/** @type {{x: number, y: number, at: number, button: HTMLElement | null, meaning?: string} | null} */
let lastTap = null;
let releaseTimer = 0;

export function watchStrayTaps() {
  document.addEventListener("pointerdown", noteTap, { capture: true });
  // A microtask later, when a change that the server sent has been dealt with as such.
  document.addEventListener("picked", () => queueMicrotask(() => inspect(false)));
  new MutationObserver(() => inspect(false)).observe(document.body, { subtree: true, attributeFilter: ["open", "hidden"] });
  holdNewButtons();
}

/** Call it when the page has changed by itself. */
export function holdNewButtons() {
  inspect(true);
}

/** @param {PointerEvent} event */
function noteTap({ clientX: x, clientY: y, target }) {
  const button = [...meanings.keys()].find((each) => target instanceof Node && each.contains(target)) ?? null;
  lastTap = { x, y, at: performance.now(), button, meaning: button ? meanings.get(button) : undefined };
  // A finger that keeps drumming has not noticed the change.
  for (const each of held.keys()) if (!button && isUnderFinger(each)) held.set(each, lastTap.at + HOLD_MS);
}

/** @param {boolean} byItself */
function inspect(byItself) {
  const before = meanings;
  meanings = new Map(all(FINAL).filter((each) => each.getClientRects().length).map((each) => [each, meaningOf(each)]));
  for (const [button, meaning] of meanings) {
    const wasTapped = button === lastTap?.button && meaning === lastTap.meaning;
    if (byItself && before.get(button) !== meaning) held.set(button, performance.now() + HOLD_MS);
    else if (lastTap && !wasTapped && !held.has(button) && isUnderFinger(button)) held.set(button, lastTap.at + HOLD_MS);
  }
  paint();
}

function paint() {
  const now = performance.now();
  for (const [button, until] of held) {
    if (until <= now) held.delete(button);
    button.classList.toggle("held-back", held.has(button));
  }
  clearTimeout(releaseTimer);
  if (held.size) releaseTimer = setTimeout(paint, Math.min(...held.values()) - now);
}

/** @param {HTMLElement} button */
function meaningOf({ dataset, textContent }) {
  return [dataset.finishes, dataset.action, textContent].join();
}

/** @param {HTMLElement} button */
function isUnderFinger(button) {
  if (!lastTap) return false;
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - lastTap.x, lastTap.x - right, top - lastTap.y, lastTap.y - bottom) < FINGER_PX;
}
