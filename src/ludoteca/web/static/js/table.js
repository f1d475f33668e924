/** The table's page: joins the player's clicks to the server, and the server's snapshots to the page. */

import { callIfMyTurn, watchAttention } from "./attention.js";
import { restartClocks, watchClocks } from "./clocks.js";
import { Connection, reloadPage } from "./connection.js";
import { closeDialogs, openArrivals, setOpen, watchDialogs } from "./dialogs.js";
import { all, around, one } from "./dom.js";
import { toast, withFeedback } from "./feedback.js";
import { watchHints } from "./hints.js";
import { watchMeters } from "./meters.js";
import { morph } from "./morph.js";
import { Picks } from "./picks.js";
import { request } from "./request.js";
import { enlarge, watchForZoom, watchLens } from "./zoom.js";

const table = one("#table");
const offline = one("#offline");
const picks = new Picks();
const connection = new Connection(show, showConnection, shutOut);

/** @param {string} html */
function show(html) {
  const [wasCovered, wasWatching] = [boardIs(".covered"), boardIs(".watching")];
  withFeedback(() => morph(table, html));
  if (!wasCovered && boardIs(".covered")) forgetShownCards();
  if (!wasWatching && boardIs(".watching")) partWithSeat();
  picks.refresh();
  restartClocks();
  openArrivals();
  callIfMyTurn();
}

/** @param {boolean} connected */
function showConnection(connected) {
  // A picture that was asked for without a connection would stay broken.
  const broken = (/** @type {HTMLImageElement} */ image) => image.complete && !image.naturalWidth;
  if (connected && !offline.hidden) for (const image of [...document.images].filter(broken)) image.src += "";
  offline.hidden = connected;
}

/** @param {string} selector */
function boardIs(selector) {
  return one(".board").matches(selector);
}

/** The device is about to change hands, and these may hold copies of secret cards. */
function forgetShownCards() {
  setOpen(one("#zoom"), false);
  for (const holder of all("#lens, #zoom .large, #announcer")) holder.replaceChildren();
}

function partWithSeat() {
  forgetShownCards();
  closeDialogs();
  setOpen(one("#seat-moved"), true);
}

/** A private table cannot be watched, so whoever has carried the seat away goes home and not to a refusal. */
function shutOut() {
  if (all("#carry[open]").length) location.replace(new URL("..", location.href));
  else reloadPage();
}

/** @param {object} action */
async function act(action) {
  if (table.ariaBusy === "true") return;
  table.ariaBusy = "true";
  const refusal = await connection.send(action);
  if (refusal !== null) toast(refusal ?? offline.textContent ?? "");
  table.ariaBusy = "false";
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
  if (action) return void (event.detail > 1 || act({ action, seat: seat && Number(seat) }));
  if (around(event, "[data-carries]")) return void carrySeat();
  if (around(event, "[data-cancels]")) return picks.cancel();
  if (around(event, "[data-enlarges]")) return all(".holder.picked").slice(0, 1).forEach(enlarge);

  const pickable = around(event, "[data-pick], [data-step]");
  // The second half of a double click would land on whatever the first half put there, or take it back.
  if (pickable && event.detail > 1) return;
  const outcome = pickable ? picks.click(pickable) : false;
  const holder = around(event, ".holder");
  if (Array.isArray(outcome)) {
    act({ action: "move", steps: outcome, answers: Number(one(".board").dataset.movesPlayed) });
  } else if (!outcome && holder) {
    enlarge(holder);
  } else if (boardIs(".picking:has(.think)")) {
    // The time for a Reazione must not run out while its card is being read.
    connection.send({ action: "think" });
  }
}

table.addEventListener("click", onClick);
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !all("dialog[open]").length) picks.cancel();
});
// Whoever wakes a shared device may not be the one who put it down.
document.addEventListener("visibilitychange", () => {
  if (document.hidden && boardIs(".uncovered")) connection.send({ action: "cover" });
});
watchDialogs();
watchForZoom();
watchLens();
watchMeters();
watchHints(() => {
  picks.cancel();
  if (boardIs(":has(.think)")) connection.send({ action: "think" });
});
watchClocks();
watchAttention();
picks.refresh();
openArrivals();
