/** Telling the table whether the window for a reaction shall wait for this player. */

import { all, around } from "./dom.js";

/** @type {string | undefined} */
let answer;

/** @param {(action: object) => void} act */
export function watchStops(act) {
  document.addEventListener("click", (event) => {
    const when = around(event, "[data-stops]")?.dataset.stops;
    if (when) act({ action: "stop", when });
    answer ??= around(event, "#stops [data-answer]")?.dataset.answer;
  });
  addEventListener("close", (event) => around(event, "#stops") && tellStop(act), { capture: true });
}

/**
 * Call it for each new board, since the question stays on the page until the server has the answer.
 * Without an answer, every attack waits, whatever the hand holds.
 * @param {(action: object) => void} send
 */
export function tellStop(send) {
  if (answer && all("#stops:not([open])").length) send({ action: "stop", when: answer });
  else if (all("#stops .unheard").length) send({ action: "stop", when: "always" });
}
