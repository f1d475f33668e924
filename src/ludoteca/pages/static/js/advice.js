/** Puts the server's advice on the cards: why one cannot be played, and what an attack would do to each target. */

import { all, one } from "./dom.js";

export function watchAdvice() {
  document.addEventListener("picked", () => {
    const board = one(".board");
    /** @type {[string, string[]][]} */
    const byReason = Object.entries(JSON.parse(board.dataset.reasons ?? "{}"));
    const reasons = Object.fromEntries(byReason.flatMap(([reason, picks]) => picks.map((pick) => [pick, reason])));
    const attacker = all(".mine .animatori .picked")[0]?.dataset.pick ?? "";
    const forecasts = JSON.parse(board.dataset.forecasts ?? "{}")[attacker] ?? {};
    // With no reason of its own, a card in hand is waiting for whatever the prompt is.
    const waiting = `${one("#table").dataset.notNow} ${all(".question:not([hidden])")[0]?.textContent}`;
    for (const card of all("main :is(.holder, .gate)")) {
      const pick = card.dataset.pick ?? "";
      const isIdle = card.matches(".hand :not(.legal, .picked)") && !board.matches(".picking");
      const [reason, forecast] = [reasons[pick] ?? (isIdle ? waiting : null), forecasts[pick] ?? null];
      set(card, "data-why-not", reason);
      set(card, "data-forecast", forecast);
      set(card, "aria-description", reason ?? (card.matches(".legal") ? one("#table").dataset.canPick ?? "" : null));
    }
  });
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | null} value
 */
function set(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
