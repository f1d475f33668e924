/** Dips a card or a button as soon as a finger lands. On a phone, `:active` waits to see if it is a scroll. */

import { all, around } from "./dom.js";

export function watchPresses() {
  document.addEventListener("pointerdown", (event) => around(event, "button, [data-pick]")?.classList.add("pressed"));
  for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
    document.addEventListener(type, () => all(".pressed").forEach((each) => each.classList.remove("pressed")));
  }
}
