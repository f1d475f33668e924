/** Adds the cards that are picked so far to a threat's meters, and says what they would come to. */

import { all } from "./dom.js";

document.addEventListener("picked", () => {
  const prospects = all("[data-meter]:not(.settled)").map(paint);
  const worst = /** @type {const} */ (["short", "maybe", "sure"]).find((prospect) => prospects.includes(prospect));
  for (const words of all("[data-prospect]")) words.toggleAttribute("hidden", words.dataset.prospect !== worst);
});

/** @param {HTMLElement} meter */
function paint(meter) {
  const cards = all(".picked[data-fills]").filter((card) => card.dataset.fills === meter.dataset.meter);
  const planned = cards.reduce((sum, card) => sum + Number(card.dataset.amount), 0);
  const [played, asked] = [Number(meter.dataset.sure), Number(meter.dataset.asked)];
  const [sure, most] = [played + planned, Number(meter.dataset.most) + planned];
  all(".mark", meter).forEach((mark, index) => {
    mark.classList.toggle("planned", played <= index && index < sure);
    mark.classList.toggle("maybe", sure <= index && index < most);
    mark.classList.toggle("empty", most <= index);
  });
  meter.classList.toggle("met", sure >= asked);
  for (const sum of all(".sum", meter)) sum.textContent = sure === most ? `${sure}` : `${sure}–${most}`;
  return sure >= asked ? "sure" : most >= asked ? "maybe" : "short";
}
