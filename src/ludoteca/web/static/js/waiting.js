/** A table that waits for its players. */

import { Connection, reloadPage } from "./connection.js";
import { watchCopyButtons } from "./copying.js";
import { one } from "./dom.js";
import { morph } from "./morph.js";
import { noteConnection } from "./offline.js";

// Whether this browser has a seat, and is the host. If that changes, or the game begins, so does the page.
const role = `data-waiting="${one("[data-waiting]").dataset.waiting}"`;

watchCopyButtons();
new Connection(
  (html) => (html.includes(role) ? morph(one("#seats"), html) : reloadPage()),
  noteConnection,
);
