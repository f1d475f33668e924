/** The pages that list decks and card sets. */

import { backend } from "./backend.js";
import { watchCopyButtons } from "./copying.js";
import { watchDialogs } from "./dialogs.js";
import { all } from "./dom.js";
import "./uploads.js";
import { zoomOnClick } from "./zoom.js";

watchDialogs();
watchCopyButtons();
zoomOnClick();
// A browser cannot go back to the answer to a form, so such a page stands in the history as another.
for (const answer of all("[data-comes-back-to]")) backend.replaceAddress(answer.dataset.comesBackTo ?? "");
// Pictures further down have not been fetched yet, and paper needs them.
addEventListener("load", () => all("main > .spread img").forEach((picture) => picture.removeAttribute("loading")));
// After Back, a page from the browser's cache would list the decks and sets as they were.
addEventListener("pageshow", ({ persisted }) => persisted && /\/(decks|cards|preview|replace)$/.test(backend.path()) && backend.reload());
