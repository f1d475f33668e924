/** Telling what has happened and what to do, to a screen reader and to those who have cards read aloud. */

import { all, one } from "./dom.js";
import { isOn } from "./preferences.js";
import { speak } from "./voice.js";

const LINES_KEPT = 20;
let lastAsked = "";

/** @param {string} words */
export function announce(words) {
  const log = one("#announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.childElementCount > LINES_KEPT) log.firstChild?.remove();
}

/** Call it when the prompt may have changed. */
export function announceQuestion() {
  const words = all(".my-move .question:not([hidden]), .my-move [data-prospect]:not([hidden])").map((line) => line.textContent);
  const asked = words.join(" ");
  if (asked && asked !== lastAsked) announce(asked);
  if (asked && asked !== lastAsked && !all(".picking, .picked").length) readIfWanted(asked);
  lastAsked = asked;
}

/**
 * Not on a device that is passed round, where the others would hear the hand.
 * @param {string} words
 */
export function readIfWanted(words) {
  if (isOn("voice") && !all(".uncovered").length) speak(words);
}
