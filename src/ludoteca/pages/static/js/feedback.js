/** Showing what has just changed: messages, sounds, and numbers that float off a counter. */

import { announce } from "./announcer.js";
import { all, one } from "./dom.js";
import { soundOf } from "./sounds.js";

const TOAST_MS = 4000;
// As in motion.css.
const BEAT_SECONDS = 0.4;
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
  const counts = all(".field [data-count]").map((counter) => ({ counter, was: Number(counter.dataset.count), box: counter.getBoundingClientRect() }));
  const lines = all("#log li").length;
  const covered = all(".covered").length;
  const wasBlank = all(".blank-board").length;
  change();
  // Whoever uncovers their cards gets a log with more lines, and none of them is news.
  if (wasBlank || covered > all(".covered").length) return;
  const news = all("#log li").slice(lines);
  const kinds = news.map((line) => line.classList[0]?.replace("told-", "") ?? "");
  for (const { counter, was, box } of counts) {
    if (counter.isConnected) float(box, Number(counter.dataset.count) - was);
    else if (kinds.includes("knocked_out") && box.width) float(box, -was);
  }
  if (news.length) announce(news.map((line) => line.textContent).join(" "));
  soundOf(kinds, BEAT_SECONDS * Number(all("[data-beats]")[0]?.dataset.beats ?? 0));
  for (const line of news.filter((each) => each.matches(".notice"))) toast(line.textContent ?? "");
}

/**
 * @param {DOMRect} counter
 * @param {number} difference
 */
function float({ x, top, bottom, width }, difference) {
  if (!difference) return;
  const number = document.createElement("span");
  number.setAttribute("aria-hidden", "true");
  number.className = `floating ${difference > 0 ? "gain" : "loss"}`;
  number.textContent = `${difference > 0 ? "+" : "−"}${Math.abs(difference)}`;
  // Below the field it would cover the prompt's words.
  const rises = one(".field").getBoundingClientRect().bottom - bottom < bottom - top;
  number.classList.toggle("rising", rises);
  Object.assign(number.style, { left: `${x + width / 2}px`, top: `${rises ? top : bottom}px` });
  number.addEventListener("animationend", () => number.remove());
  document.body.append(number);
}
