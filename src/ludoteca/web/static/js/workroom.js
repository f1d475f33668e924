/** The pages that list decks and card sets. */

import { watchDialogs } from "./dialogs.js";
import { all } from "./dom.js";
import { zoomOnClick } from "./zoom.js";

watchDialogs();
zoomOnClick();
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.files) return;
  const size = [...target.files].reduce((sum, file) => sum + file.size, 0);
  target.setCustomValidity(size > Number(target.dataset.maxBytes) ? (target.dataset.tooLarge ?? "") : "");
  target.reportValidity();
});
// Pictures further down have not been fetched yet, and paper needs them.
addEventListener("load", () => all("main > .spread img").forEach((picture) => picture.removeAttribute("loading")));
// After Back, a page from the browser's cache would list the decks as they were.
addEventListener("pageshow", ({ persisted }) => persisted && location.pathname.endsWith("/decks") && location.reload());
