/** The pages that list decks and card sets. */

import { watchDialogs } from "./dialogs.js";
import { all } from "./dom.js";
import "./uploads.js";
import { zoomOnClick } from "./zoom.js";

watchDialogs();
zoomOnClick();
// Pictures further down have not been fetched yet, and paper needs them.
addEventListener("load", () => all("main > .spread img").forEach((picture) => picture.removeAttribute("loading")));
// After Back, a page from the browser's cache would list the decks as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.pathname.endsWith("/decks") && location.reload());
