/** The table's page: joins the player's clicks to the server, and the server's boards to the page. */

import { watchAdvice } from "./advice.js";
import { announceQuestion, readIfWanted } from "./announcer.js";
import { callIfMyTurn, watchAttention } from "./attention.js";
import { restartTimers, watchTimers } from "./timers.js";
import { Connection, reloadPage } from "./connection.js";
import { closeDialogs, openArrivals, setOpen, watchDialogs } from "./dialogs.js";
import { all, around, one } from "./dom.js";
import { watchDragging } from "./dragging.js";
import { toast, withFeedback } from "./feedback.js";
import { watchHelp } from "./help.js";
import { watchHints } from "./hints.js";
import { focusNextPick, keepingFocus, watchKeys } from "./keys.js";
import { watchPreview } from "./card-preview.js";
import { morph } from "./morph.js";
import { noteConnection } from "./offline.js";
import { Picks } from "./picks.js";
import { isOn, paintToggles, watchToggles } from "./preferences.js";
import { watchPresses } from "./pressing.js";
import { request } from "./request.js";
import { awaitedRoom } from "./rooms/waiting.js";
import { watchForFirstTouch } from "./sounds.js";
import { tellStop, watchStops } from "./stops.js";
import { holdNewButtons, watchStrayTaps } from "./stray-taps.js";
import { withCardMotion } from "./card-motion.js";
import { hush } from "./voice.js";
import { enlarge, watchForZoom } from "./zoom.js";

const table = one("#table");
const offline = one("#offline");
const picks = new Picks();
const connection = new Connection(show, showConnection, shutOut);
/** @type {Set<string>} the actions that await their answer */
const pending = new Set();
let wasConnected = false;
// On a shared device: whether nobody has asked to see their cards since they were last hidden.
let staysCovered = true;

/** @param {string} html */
function show(html) {
  if (staysCovered && /^\s*<div class="[^"]*\buncovered\b/.test(html)) html = one("#blank-board").innerHTML;
  const [wasCovered, wasWatching] = [boardIs(".covered"), boardIs(".watching")];
  const redraw = () => {
    withFeedback(() => morph(table, html));
    if (!wasCovered && boardIs(".covered")) forgetShownCards();
    if (!wasWatching && boardIs(".watching")) partWithSeat();
    picks.refresh();
  };
  keepingFocus(() => withCardMotion(redraw));
  paintToggles();
  restartTimers();
  openArrivals();
  tellStop((action) => connection.send(action));
  holdNewButtons();
  callIfMyTurn();
}

/** It does not wait for the server, which may be out of reach. */
function coverCards() {
  staysCovered = true;
  if (boardIs(".uncovered")) show(one("#blank-board").innerHTML);
  if (boardIs(".covered")) connection.send({ action: "cover" });
}

/** @param {boolean} connected */
function showConnection(connected) {
  noteConnection(connected);
  const isNew = connected && !wasConnected;
  wasConnected = connected;
  if (isNew && isOn("fast")) setPace();
}

function setPace() {
  if (boardIs("[data-may-hurry]")) connection.send({ action: "pace", speed: isOn("fast") ? "fast" : "normal" });
}

/** @param {string} selector */
function boardIs(selector) {
  return one(".board").matches(selector);
}

/** The device is about to change hands, and these may hold copies of secret cards. */
function forgetShownCards() {
  hush();
  setOpen(one("#zoom"), false);
  for (const holder of all(":is(#card-preview, #zoom) :is(.large, .why-not, .explained), #announcer")) holder.replaceChildren();
}

function partWithSeat() {
  forgetShownCards();
  // The host may have removed this player. The room's page says so, and leads back when they are let in.
  const room = all("#room-link")[0]?.getAttribute("href");
  if (room && !all("#carry[open]").length) return location.replace(room);
  closeDialogs();
  setOpen(one("#seat-moved"), true);
}

/** A private table cannot be watched, so whoever has carried the seat away goes home and not to a refusal. */
function shutOut() {
  if (all("#carry[open]").length) location.replace(new URL("..", location.href));
  else reloadPage();
}

/** @param {object} action is sent even if another awaits its answer, as a pass may for seconds */
async function act(action) {
  const key = JSON.stringify(action);
  if (pending.has(key)) return;
  pending.add(key);
  table.setAttribute("aria-busy", "true");
  const refusal = await connection.send(action);
  if (refusal !== null) toast(refusal ?? offline.textContent ?? "");
  pending.delete(key);
  table.setAttribute("aria-busy", String(pending.size > 0));
}

async function carrySeat() {
  const answer = await request("POST", "carry");
  if (!answer?.body.html) return toast(answer?.body.reason ?? offline.textContent ?? "");
  morph(one("#carrying"), answer.body.html);
  setOpen(one("#carry"), true);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { action, seat } = around(event, "[data-action]")?.dataset ?? {};
  if (action === "cover") return coverCards();
  if (action === "uncover" && event.detail <= 1) staysCovered = false;
  if (action) return void (event.detail > 1 || act({ action, seat: seat && Number(seat) }));
  if (around(event, "[data-carries]")) return void carrySeat();
  if (around(event, "[data-cancels]")) return keepingFocus(() => picks.cancel());
  if (around(event, "[data-enlarges]")) return all(".holder.picked").slice(0, 1).forEach(enlarge);

  const pickable = around(event, "[data-pick], [data-step]");
  // The second half of a double click would land on whatever the first half put there, or take it back.
  if (pickable && event.detail > 1) return;
  const holder = around(event, ".holder");
  if (!(pickable && pick(pickable)) && holder) enlarge(holder);
}

/** @param {HTMLElement} element gives whether picking it meant anything */
function pick(element) {
  const outcome = picks.click(element);
  if (Array.isArray(outcome)) {
    element.classList.add("sent");
    const answers = Number(one(".board").dataset.movesPlayed);
    act({ action: "move", steps: outcome, answers }).then(() => element.classList.remove("sent"));
  } else if (outcome && element.matches(".holder.picked")) {
    readIfWanted(element.querySelector(".card")?.getAttribute("aria-label") ?? "");
    if (element.dataset.pick) focusNextPick();
    // The time for a reaction must not run out while its card is being read.
    if (all(".board .think").length) connection.send({ action: "think" });
  }
  return outcome !== false;
}

table.addEventListener("click", onClick);
addEventListener("preference", (event) => event instanceof CustomEvent && event.detail === "fast" && setPace());
// Whoever wakes a shared device may not be the one who put it down.
document.addEventListener("visibilitychange", () => document.hidden && coverCards());
watchDialogs();
watchForZoom();
watchAdvice();
watchPreview();
watchPresses();
watchHelp();
watchToggles();
watchForFirstTouch();
watchKeys(() => picks.cancel());
watchDragging(picks, pick);
document.addEventListener("picked", announceQuestion);
watchHints(() => {
  picks.cancel();
  if (all(".board .think").length) connection.send({ action: "think" });
});
watchStops(act);
watchTimers();
watchAttention();
picks.refresh();
paintToggles();
openArrivals();
watchStrayTaps();

const awaited = all("#called-back").length ? awaitedRoom() : null;
if (awaited) import("./rooms/call-back.js").then(({ callBackTo }) => callBackTo(awaited));
