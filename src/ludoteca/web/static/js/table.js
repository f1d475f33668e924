/** The table's page: joins the player's clicks to the server, and the server's snapshots to the page. */

import { follow, send } from "./connection.js";
import { openArrivals, watchDialogs } from "./dialogs.js";
import { all, around, one } from "./dom.js";
import { toast, withFeedback } from "./feedback.js";
import { watchMeters } from "./meters.js";
import { morph } from "./morph.js";
import { Picks } from "./picks.js";
import { enlarge, watchForZoom, watchLens } from "./zoom.js";

const table = one("#table");
const offline = one("#offline");
const picks = new Picks();

/** @param {import("./connection.js").Snapshot} snapshot */
function show(snapshot) {
  if (snapshot.entries < Number(one(".board").dataset.entries)) return;
  withFeedback(() => morph(table, snapshot.html));
  picks.refresh();
  openArrivals();
}

/** @param {object} action */
async function act(action) {
  if (table.ariaBusy === "true") return;
  table.ariaBusy = "true";
  const answer = await send(action);
  if (answer && "html" in answer) show(answer);
  else toast(answer?.reason ?? offline.textContent ?? "");
  table.ariaBusy = "false";
}

/** @param {MouseEvent} event */
function onClick(event) {
  const declared = around(event, "[data-action]")?.dataset.action;
  if (declared) return void act({ action: declared });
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
  }
}

table.addEventListener("click", onClick);
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !all("dialog[open]").length) picks.cancel();
});
watchDialogs();
watchForZoom();
watchLens();
watchMeters();
picks.refresh();
openArrivals();
follow(show, (connected) => (offline.hidden = connected));
