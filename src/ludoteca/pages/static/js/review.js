/** The review's page: stepping through a finished game, with its chart and its weightiest decisions. */

import { backend } from "./backend.js";
import { watchCopyButtons } from "./copying.js";
import { openArrivals, watchDialogs } from "./dialogs.js";
import { all, around, one } from "./dom.js";
import { toast } from "./feedback.js";
import { watchPreview } from "./card-preview.js";
import { morph } from "./morph.js";
import { pointAt } from "./pointing.js";
import { request } from "./request.js";
import { watchStrayTaps } from "./stray-taps.js";
import { enlarge, watchForZoom } from "./zoom.js";

/** @typedef {{step: number, verdict: string, played: {steps: string[]}, other: {steps: string[]}}} Moment */

const POLL_MS = 600;
const RETRY_MS = 5000;
// Browsers refuse a page that rewrites its address many times a second.
const ADDRESS_MS = 300;
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "turn-back", PageDown: "turn-on", Home: "start", End: "end" };

const { seat, turns: turnsAsJson = "[]" } = one("#review").dataset;
/** @type {number[]} the turn at each step */
const turns = JSON.parse(turnsAsJson);
const last = turns.length - 1;
const slider = /** @type {HTMLInputElement} */ (one("#step"));
const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });

/** @type {{chances: number[], moments: Moment[] | null}} */
let findings = { chances: [], moments: null };
let wanted = shown();
let fetching = false;
let addressTimer = 0;

function shown() {
  return Number(one(".board").dataset.stepShown);
}

/** @param {string} move */
function stepAfter(move) {
  const turn = turns[wanted] ?? 0;
  const nextTurn = turns.findIndex((each) => each > turn);
  /** @type {Record<string, number>} */
  const steps = {
    back: wanted - 1,
    on: wanted + 1,
    "turn-back": turns.indexOf(turns[wanted - 1] ?? turn),
    "turn-on": nextTurn < 0 ? last : nextTurn,
    start: 0,
    end: last,
  };
  return steps[move] ?? wanted;
}

/**
 * One board is fetched at a time, so that a held key skips steps instead of queueing them.
 * @param {number} step
 */
async function goTo(step) {
  wanted = Math.max(0, Math.min(last, step));
  paint();
  one("#table").scrollIntoView({ block: "start" });
  if (fetching) return;
  fetching = true;
  while (shown() !== wanted) {
    const answer = await request("GET", `steps/${wanted}?seat=${seat}`);
    if (answer?.status === 200) {
      morph(one("#table"), answer.body.html);
    } else {
      toast(answer?.body.reason ?? one("#offline").textContent ?? "");
      wanted = shown();
    }
    paint();
  }
  fetching = false;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => backend.replaceAddress(`?seat=${seat}&step=${shown()}`), ADDRESS_MS);
}

function paint() {
  const chance = findings.chances[wanted];
  const moment = findings.moments?.find((each) => each.step === shown());
  const { told = "", botSays = "" } = one(".board").dataset;
  slider.value = String(wanted);
  one("#chance").textContent = chance === undefined ? "" : percent.format(chance);
  slider.setAttribute("aria-valuetext", `${wanted}/${last}. ${one(".bar h2").textContent}. ${chance === undefined ? "" : one(".legend").textContent}`);
  for (const end of ["x1", "x2"]) document.querySelector(".cursor")?.setAttribute(end, `${(100 * wanted) / last}%`);
  for (const button of all("[data-moves]")) button.setAttribute("aria-disabled", String(wanted === (button.dataset.moves?.endsWith("on") ? last : 0)));
  for (const button of all(".moment")) button.setAttribute("aria-current", String(button.dataset.goesTo === String(shown())));
  for (const link of all('a[href*="step="]')) link.setAttribute("href", link.getAttribute("href")?.replace(/step=\d+/, `step=${wanted}`) ?? "");
  for (const field of all("form [name=step]")) field.setAttribute("value", String(shown()));
  one("#play-here").toggleAttribute("disabled", shown() === last);

  const ways = all(".moment[aria-current=true] .way").map((way) => way.outerHTML);
  if (moment) morph(one("#told"), ways.join(""));
  else if (one("#told").textContent !== told) one("#told").textContent = told;
  if (one("#bot-says").textContent !== botSays) one("#bot-says").textContent = botSays;
  one("#told").className = moment?.verdict ?? "";
  pointAt(moment?.played.steps ?? [], "was-played");
  pointAt((moment?.verdict === "slip" ? moment.other : moment?.played)?.steps ?? [], "hinted");
}

async function followAnalysis() {
  const answer = await request("GET", `analysis?seat=${seat}`);
  if (answer?.status !== 200) {
    one("#moments").textContent = answer?.body.reason ?? one("#offline").textContent;
    if (answer?.status !== 404) setTimeout(followAnalysis, RETRY_MS);
    return;
  }
  findings = answer.body;
  const top = one("#table").getBoundingClientRect().top;
  morph(one("#chart"), answer.body.chart_html);
  morph(one("#moments"), answer.body.moments_html);
  paint();
  // On a phone these stand above the board, and would push it away from whoever is looking at it.
  if (wanted) scrollBy(0, one("#table").getBoundingClientRect().top - top);
  if (!findings.moments) setTimeout(followAnalysis, POLL_MS);
}

document.addEventListener("click", (event) => {
  const { moves, goesTo } = around(event, "[data-moves], [data-goes-to]")?.dataset ?? {};
  const holder = around(event, ".holder");
  if (moves) goTo(stepAfter(moves));
  else if (goesTo) goTo(Number(goesTo));
  else if (holder) enlarge(holder);
});
document.addEventListener("keydown", (event) => {
  const move = KEYS[event.key];
  if (!move || event.altKey || event.ctrlKey || event.metaKey || all("dialog[open]").length) return;
  event.preventDefault();
  goTo(stepAfter(move));
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
watchDialogs();
watchForZoom();
watchPreview();
watchCopyButtons();
openArrivals();
watchStrayTaps();
paint();
if (wanted) one("#table").scrollIntoView({ block: "start" });
followAnalysis();
