/** Lights as many empty marks of a meter as the cards that are picked so far would fill. */

import { all } from "./dom.js";

export function watchMeters() {
  document.addEventListener("picked", () => {
    for (const meter of all("[data-meter]")) {
      const cards = all(".picked[data-fills]").filter((card) => card.dataset.fills === meter.dataset.meter);
      const amount = cards.reduce((sum, card) => sum + Number(card.dataset.amount), 0);
      all(".mark.empty", meter).forEach((mark, index) => mark.classList.toggle("planned", index < amount));
    }
  });
}
