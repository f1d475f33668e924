/** Showing what has just changed: messages, and numbers that float off a counter. */

import { all, one } from "./dom.js";

const TOAST_MS = 4000;
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const box = one("#toast");
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), TOAST_MS);
}

/** @param {() => void} change alters the page */
export function withFeedback(change) {
  const counts = all("[data-count]").map((counter) => ({ counter, was: Number(counter.dataset.count) }));
  const lines = all("#log li").length;
  const covered = all(".covered").length;
  change();
  // Whoever uncovers their cards gets a log with more lines, and none of them is news.
  if (covered > all(".covered").length) return;
  for (const { counter, was } of counts) {
    if (counter.isConnected) float(counter, Number(counter.dataset.count) - was);
  }
  const news = all("#log li").slice(lines);
  if (news.length) one("#announcer").textContent = news.map((line) => line.textContent).join(" ");
  for (const line of news.filter((each) => each.matches(".notice"))) toast(line.textContent ?? "");
}

/**
 * @param {HTMLElement} counter
 * @param {number} difference
 */
function float(counter, difference) {
  if (!difference) return;
  const { x, bottom, width } = counter.getBoundingClientRect();
  const number = document.createElement("span");
  number.className = `floating ${difference > 0 ? "gain" : "loss"}`;
  number.textContent = `${difference > 0 ? "+" : "−"}${Math.abs(difference)}`;
  Object.assign(number.style, { left: `${x + width / 2}px`, top: `${bottom}px` });
  number.addEventListener("animationend", () => number.remove());
  document.body.append(number);
}
