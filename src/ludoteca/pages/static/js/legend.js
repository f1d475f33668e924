/** The large card in a first game's legend, with a number at each part that the legend names. */

import { all, one } from "./dom.js";

// The parts have no place until the dialog has opened.
const sizes = new ResizeObserver(placeMarkers);

export function showSpecimen() {
  const [frame] = all("#legend .specimen:empty");
  const [card] = frame ? all(frame.dataset.card ?? "", one(".board")) : [];
  if (!frame || !card) return;
  frame.append(card.cloneNode(true), ...all("#legend li .marker").map((marker) => marker.cloneNode(true)));
  for (const ringed of all(".spoken-of", frame)) ringed.classList.remove("spoken-of");
  sizes.disconnect();
  sizes.observe(frame);
}

function placeMarkers() {
  for (const marker of all(".specimen > .marker")) {
    const frame = one(".specimen");
    const [card, part] = [frame, one(`.specimen ${marker.dataset.part}`)].map((each) => each.getBoundingClientRect());
    if (!card?.width || !part) return;
    // Beside the card, at the nearer edge, where it hides nothing.
    marker.style.left = part.left - card.left > card.right - part.right + card.width / 10 ? "100%" : "0";
    marker.style.top = `${((part.top + part.height / 2 - card.top) / card.height) * 100}%`;
  }
}
