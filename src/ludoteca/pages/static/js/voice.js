/** Reading aloud, in the page's language, with the device's own voices. */

import { isOn } from "./preferences.js";

export const CAN_SPEAK = "speechSynthesis" in window;

let wasTapped = false;
let isUnlocked = false;
// What was to be read before the first tap, and has not been heard.
let unheard = "";

if (CAN_SPEAK) {
  // Some browsers load their voices only once they are asked for.
  speechSynthesis.getVoices();
  addEventListener("click", () => (wasTapped = true), { capture: true });
  // After the page's own listeners, since this very tap may turn reading on.
  addEventListener("click", unlock);
}

/** @param {string} words */
export function speak(words) {
  if (!CAN_SPEAK) return;
  const language = document.documentElement.lang;
  const voices = speechSynthesis.getVoices();
  // Any other voice would send the words to its maker.
  const local = voices.filter((voice) => voice.localService);
  if (voices.length && !local.length) return;
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = language;
  speech.voice = local.find((voice) => voice.lang.toLowerCase().startsWith(language)) ?? local[0] ?? null;
  speech.rate = 0.9;
  speech.onstart = () => (unheard = "");
  hush();
  if (!wasTapped) unheard = words;
  speechSynthesis.speak(speech);
}

export function hush() {
  unheard = "";
  if (CAN_SPEAK) speechSynthesis.cancel();
}

/** iOS drops all speech on a page until some has been asked for during a tap. Silence will do. */
function unlock() {
  if (isUnlocked || !isOn("voice")) return;
  isUnlocked = true;
  if (unheard) speak(unheard);
  else speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}
