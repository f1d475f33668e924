/** Counting down. The server gives the seconds that are left, so this device's own clock may be wrong. */

import { all } from "./dom.js";

const TICK_MS = 200;
const URGENT_SECONDS = 10;
const LAST_MINUTES_SECONDS = 300;
let readAt = performance.now();

export function watchTimers() {
  setInterval(paint, TICK_MS);
  paint();
}

/** Call it when the page has new numbers. */
export function restartTimers() {
  readAt = performance.now();
  paint();
}

function paint() {
  for (const clock of all("[data-ends-in]")) {
    const left = Math.max(0, Number(clock.dataset.endsIn) - (performance.now() - readAt) / 1000);
    const whole = Math.ceil(left);
    const text = clock.dataset.seconds ? `${whole}` : `${Math.floor(whole / 60)}:${`${whole % 60}`.padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("urgent", left <= (clock.dataset.seconds ? URGENT_SECONDS : LAST_MINUTES_SECONDS));
    if (clock.dataset.seconds) clock.style.setProperty("--left", `${left / Number(clock.dataset.seconds)}`);
  }
}
