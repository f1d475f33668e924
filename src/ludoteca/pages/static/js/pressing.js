/** Dips a card or a button as soon as a finger lands. On a phone, `:active` waits to see if it is a scroll. */

import { all, around } from "./dom.js";

const CLICK_WITHIN_MS = 100;

export function watchPresses() {
  let timer = 0;
  const release = () => {
    clearTimeout(timer);
    for (const each of all(".pressed")) each.classList.remove("pressed");
  };
  document.addEventListener("pointerdown", (event) => {
    release();
    around(event, "button, [data-pick]")?.classList.add("pressed");
  });
  // It rises with the click, if one comes. A frame of its own would hold up the pick's.
  document.addEventListener("pointerup", () => (timer = setTimeout(release, CLICK_WITHIN_MS)));
  for (const type of ["click", "pointercancel", "contextmenu"]) document.addEventListener(type, release, { capture: true });
}
