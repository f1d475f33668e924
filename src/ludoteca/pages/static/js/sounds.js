/** A few soft notes for what happens. They are made on the spot, so there is nothing to download. */

import { afterPaint } from "./dom.js";
import { isOn } from "./preferences.js";

/** @typedef {{hertz: number[], step: number, length: number, volume: number}} Tune */

/** @type {(hertz: number[], step?: number, length?: number, volume?: number) => Tune} */
const tune = (hertz, step = 0.07, length = 0.16, volume = 0.06) => ({ hertz, step, length, volume });

const TUNES = {
  won: tune([523, 659, 784, 1047, 784, 1047], 0.14, 0.5),
  ended: tune([440, 392, 349], 0.2, 0.6),
  cheer: tune([523, 659, 784], 0.11, 0.4),
  sigh: tune([392, 311], 0.16, 0.4),
  bump: tune([196, 147], 0.06, 0.14, 0.1),
  rattle: tune([900, 700, 1000, 640, 820], 0.06, 0.04),
  sparkle: tune([784, 988]),
  card: tune([330], 0, 0.08, 0.08),
  call: tune([660, 880], 0.18, 0.6, 0.2),
};

/** @type {[keyof typeof TUNES, string][]} the kinds of event that each tune is for, the weightiest first */
const OCCASIONS = [
  ["ended", "ended"],
  ["cheer", "safe eliminated"],
  ["sigh", "missed knocked_out cancelled"],
  ["rattle", "rolled called"],
  ["bump", "damaged attacked bambini"],
  ["sparkle", "healed fired played reacted placed turn threat"],
  ["card", "deployed stocked built laid themed showed committed drew undo"],
];

/** @type {AudioContext | undefined} */
let context;

/** Browsers let a page make sound only after a tap or a key. */
export function watchForFirstTouch() {
  for (const type of ["click", "keydown"]) {
    // Opening the sound card takes a moment, so it waits for the pick's frame and for the preview's.
    document.addEventListener(type, () => afterPaint(() => afterPaint(wake)));
  }
}

/**
 * @param {string[]} kinds of the events that have just happened
 * @param {number} delay in seconds
 */
export function soundOf(kinds, delay) {
  const [name] = OCCASIONS.find(([, occasions]) => occasions.split(" ").some((kind) => kinds.includes(kind))) ?? [];
  if (name && !document.hidden) play(name === "ended" && document.querySelector(".ending.won") ? "won" : name, delay);
}

/** For a tab that is out of sight. */
export async function callBack() {
  await wake();
  // Before the first tap the browser holds that up, and by then the player is back.
  if (document.hidden) play("call", 0);
}

function wake() {
  return isOn("sound") ? (context ??= new AudioContext()).resume() : undefined;
}

/**
 * @param {keyof typeof TUNES} name
 * @param {number} delay
 */
function play(name, delay) {
  if (!isOn("sound") || context?.state !== "running") return;
  const { hertz, step, length, volume } = TUNES[name];
  for (const [index, frequency] of hertz.entries()) {
    const start = context.currentTime + delay + index * step;
    const tone = new OscillatorNode(context, { frequency, type: "triangle" });
    const fade = new GainNode(context);
    fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
