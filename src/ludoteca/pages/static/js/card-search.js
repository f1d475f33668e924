/** Narrowing the cards by words and filters. A filter is a field named as a data- attribute of the cards. */

import { all, form, one } from "./dom.js";

/** @param {string} text without its case, accents and curls */
function folded(text) {
  return text.replace(/[‘’´`]/g, "'").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

export function watchFinder() {
  const finder = form("#finder");
  const cards = all("[data-words]").map((tile) => ({ tile, words: folded(tile.dataset.words ?? "") }));

  function narrow() {
    const fields = new FormData(finder);
    const sought = folded(String(fields.get("words"))).split(/\s+/);
    const chosen = [...fields.keys()].filter((name) => name !== "words" && fields.get(name));
    for (const { tile, words } of cards) {
      const fits = chosen.every((name) => tile.dataset[name]?.split(" ").includes(String(fields.get(name))));
      tile.hidden = !fits || !sought.every((word) => words.includes(word));
    }
    for (const filter of finder.querySelectorAll("select")) filter.classList.toggle("chosen", filter.value !== "");
    one("#no-match").hidden = cards.some(({ tile }) => !tile.hidden);
    for (const count of all("#filter-count")) count.textContent = chosen.length ? String(chosen.length) : "";
    finder.parentElement?.scrollTo(0, 0);
  }

  finder.addEventListener("input", narrow);
  // The fields are emptied only after this event.
  finder.addEventListener("reset", () => setTimeout(narrow));
  finder.addEventListener("submit", (event) => {
    event.preventDefault();
    one("[name=words]").blur();
  });
  for (const toggle of all("[aria-controls=filters]")) {
    toggle.addEventListener("click", () =>
      toggle.setAttribute("aria-expanded", String(toggle.getAttribute("aria-expanded") !== "true")),
    );
  }
  narrow();
}
