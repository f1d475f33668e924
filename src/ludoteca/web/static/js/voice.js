/** Reading aloud, in the page's language, with the browser's own voices. */

export const CAN_SPEAK = "speechSynthesis" in window;

// Some browsers load their voices only once they are asked for.
if (CAN_SPEAK) speechSynthesis.getVoices();

/** @param {string} words */
export function speak(words) {
  if (!CAN_SPEAK) return;
  const language = document.documentElement.lang;
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.toLowerCase().startsWith(language));
  const speech = new SpeechSynthesisUtterance(words);
  speech.lang = language;
  // A voice that is not on the device sends the words to its maker.
  speech.voice = voices.find((voice) => voice.localService) ?? voices[0] ?? null;
  speech.rate = 0.9;
  hush();
  speechSynthesis.speak(speech);
}

export function hush() {
  if (CAN_SPEAK) speechSynthesis.cancel();
}
