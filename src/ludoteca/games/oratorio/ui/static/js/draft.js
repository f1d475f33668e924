/** A draft's pages. */

import { backend } from "./backend.js";

// After Back, a page from the browser's cache would show an offer or a score that is past.
addEventListener("pageshow", ({ persisted }) => persisted && backend.reload());
