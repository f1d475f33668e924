/** Calling a player back to a hidden tab when it is their turn: its title, its icon and a chime. */

import { all, one } from "./dom.js";

const CHIME_HERTZ = [660, 880];
const title = document.title;
const icon = one("link[rel=icon]");
const picture = icon.getAttribute("href") ?? "";
/** @type {AudioContext | undefined} */
let sound;
let wasMyTurn = false;

export function watchAttention() {
  document.addEventListener("visibilitychange", () => callIfMyTurn());
  // Browsers let a page make sound only after a tap or a key.
  for (const type of ["pointerup", "keydown"]) {
    document.addEventListener(type, () => (sound ??= new AudioContext()).resume());
  }
}

export function callIfMyTurn() {
  const myTurn = all(".my-move").length > 0;
  const notice = one("#your-turn");
  const calling = myTurn && document.hidden;
  document.title = calling ? `🔔 ${notice.textContent} ${title}` : title;
  const wanted = calling ? (notice.dataset.icon ?? "") : picture;
  if (icon.getAttribute("href") !== wanted) icon.setAttribute("href", wanted);
  if (calling && !wasMyTurn) chimeIfAllowed((sound ??= new AudioContext()));
  wasMyTurn = myTurn;
}

/** @param {AudioContext} context */
async function chimeIfAllowed(context) {
  await context.resume();
  // Before the first tap the browser holds that up, and by then the player is back.
  if (!document.hidden) return;
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.18;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}
