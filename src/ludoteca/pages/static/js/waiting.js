/** A table that waits for its players. */

import { Connection, reloadPage } from "./connection.js";
import { watchCopyButtons } from "./copying.js";
import { one } from "./dom.js";
import { morph } from "./morph.js";
import { noteConnection } from "./offline.js";
import { holdNewButtons, watchStrayTaps } from "./stray-taps.js";

// Whether this browser has a seat, and is the host. If that changes, or the game begins, so does the page.
const role = `data-waiting="${one("[data-waiting]").dataset.waiting}"`;

/** @param {string} html */
function showSeats(html) {
  if (!html.includes(role)) return reloadPage();
  morph(one("#seats"), html);
  holdNewButtons();
}

// A refused form is answered at its own address, where there is nothing to follow or to reload.
const address = one("#seats").dataset.address;
if (location.pathname !== address) history.replaceState(null, "", address);

watchCopyButtons();
watchStrayTaps();
new Connection(showSeats, noteConnection);
