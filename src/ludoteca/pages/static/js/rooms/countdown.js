/** The time at which the games end. The server deals in spans, and only the browser knows a time of day. */

import { all } from "../dom.js";

const MINUTE_MS = 60000;
const DAY_MINUTES = 24 * 60;
// English is read in lands with either clock, so there the browser knows best.
const LOCALES = [document.documentElement.lang].filter((language) => language !== "en");

export class Countdown {
  /** @type {number | null} */
  #endsAt = null;

  constructor() {
    setInterval(() => this.#show(), 250);
  }

  /** @param {number | null} secondsLeft */
  set(secondsLeft) {
    const endsAt = secondsLeft === null ? null : Date.now() + secondsLeft * 1000;
    // Answers take unequal times to come, and the seconds should not stutter for that.
    if (endsAt === null || this.#endsAt === null || Math.abs(endsAt - this.#endsAt) > 1000) this.#endsAt = endsAt;
    this.#show();
  }

  #show() {
    if (this.#endsAt === null) return;
    const seconds = Math.max(0, Math.ceil((this.#endsAt - Date.now()) / 1000));
    const minute = new Date(Math.round(this.#endsAt / MINUTE_MS) * MINUTE_MS);
    write("[data-time-left]", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    write("[data-time-of-day]", minute.toLocaleTimeString(LOCALES, { timeStyle: "short" }));
    for (const clock of all(".lesson-clock[role=timer]")) clock.classList.toggle("soon", seconds <= 60);
  }
}

/**
 * Until this browser's clock next shows that time.
 * @param {string} timeOfDay such as "14:30"
 */
export function minutesUntil(timeOfDay) {
  const [hours = 0, minutes = 0] = timeOfDay.split(":").map(Number);
  const ahead = (new Date().setHours(hours, minutes, 0, 0) - Date.now()) / MINUTE_MS;
  return ahead > 0 ? ahead : ahead + DAY_MINUTES;
}

/**
 * @param {string} selector
 * @param {string} text
 */
function write(selector, text) {
  for (const element of all(selector)) if (element.textContent !== text) element.textContent = text;
}
