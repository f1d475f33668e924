/** Pointing out a move's cards and buttons on the board. */

import { all, one } from "./dom.js";

/**
 * @param {string[]} steps of one of the board's legal moves, or none to point at nothing
 * @param {string} className
 */
export function pointAt(steps, className) {
  for (const element of all(`.${className}`)) element.classList.remove(className);
  /** @type {string[]} */
  const rest = [];
  for (const step of steps) {
    const extra = all(`[data-step]:not(.${className})`).find((each) => each.dataset.step === step);
    if (extra) extra.classList.add(className);
    else rest.push(step);
  }
  // The button that plays the extras would mislead until just the right ones are picked.
  if (all("[data-step]").some((each) => each.matches(`.${className}`) !== each.matches(".picked"))) return;
  /** @type {import("./picks.js").Path[]} */
  const paths = JSON.parse(one(".board").dataset.paths ?? "[]");
  const begun = paths.filter((path) => path.steps[0] === rest[0]);
  const whole = begun.find((path) => path.steps.join() === rest.join());
  // Without its payment, an attack is its attacker and its target.
  const picks = whole?.picks ?? begun[0]?.picks.slice(0, 2) ?? [];
  for (const element of all("[data-pick]")) {
    if (picks.includes(element.dataset.pick ?? "")) element.classList.add(className);
  }
}
