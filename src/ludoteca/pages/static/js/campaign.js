/** A campaign's pages: the tip after a loss, and the counters of the deck. */

import { backend } from "./backend.js";
import { all, around, one } from "./dom.js";
import { request } from "./request.js";

const POLL_MS = 1000;
const RETRY_MS = 10_000;
const BUSY = [429, 503];

/** @typedef {{step: number, verdict: string, reason: string, played: Way, other: Way}} Moment */
/** @typedef {{move: string, chance: number}} Way */

/** @param {HTMLElement} tip */
async function followReview(tip) {
  // From the day's page, /campaigns/GAME/ID/days/DAY, up to the site's top.
  const answer = await request("GET", `../../../../..${tip.dataset.review}/analysis`);
  if (!answer || BUSY.includes(answer.status)) return void setTimeout(followReview, RETRY_MS, tip);
  // The game may have been deleted, or played in another browser.
  tip.hidden = answer.status !== 200;
  if (tip.hidden) return;
  /** @type {{progress: number, moments: Moment[] | null, moments_html: string}} */
  const { progress, moments, moments_html: listed } = answer.body;
  one("#tip progress").setAttribute("value", String(progress));
  if (!moments) return void setTimeout(followReview, POLL_MS, tip);
  const cost = (/** @type {Moment} */ { played, other }) => other.chance - played.chance;
  const [slip] = moments.filter(({ verdict }) => verdict === "slip").sort((a, b) => cost(b) - cost(a));
  for (const line of all("[data-while]", tip)) line.hidden = line.dataset.while !== (slip ? "slip" : "none");
  if (!slip) return;
  const turn = new DOMParser().parseFromString(listed, "text/html").querySelector(`[data-goes-to="${slip.step}"] small`);
  const parts = { turn: turn?.textContent ?? "", played: slip.played.move, other: slip.other.move, reason: slip.reason };
  for (const [part, words] of Object.entries(parts)) one(`#tip [data-part=${part}]`).textContent = words;
  const link = one("#tip a");
  link.textContent = link.dataset.atSlip ?? "";
  link.setAttribute("href", `${link.getAttribute("href")}?step=${slip.step}`);
}

function countDeck() {
  const fields = all(".counting input").filter((field) => field instanceof HTMLInputElement);
  const size = fields.reduce((sum, field) => sum + Number(field.value), 0);
  for (const field of fields) field.closest("li")?.classList.toggle("left-out", !Number(field.value));
  one("#deck-size").textContent = String(size);
  one("#deck").classList.toggle("unfinished", String(size) !== one("#deck").dataset.size);
}

all("#tip").forEach(followReview);
if (all("#deck").length) {
  countDeck();
  document.addEventListener("input", countDeck);
  document.addEventListener("click", (event) => {
    const button = around(event, "[data-step]");
    const field = button?.parentElement?.querySelector("input");
    if (!button || !field) return;
    field.value = String(Math.max(0, Math.min(Number(field.max), Number(field.value) + Number(button.dataset.step))));
    countDeck();
  });
}
// After Back, a page from the browser's cache would show the day as it was before its game.
addEventListener("pageshow", ({ persisted }) => persisted && backend.reload());
