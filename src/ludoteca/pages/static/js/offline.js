/** The notice that the server is out of reach, and what a page makes up for when it is back. */

import { all, one } from "./dom.js";

/** @param {boolean} connected */
export function noteConnection(connected) {
  const notice = one("#offline");
  if (connected && !notice.hidden) fetchLostPictures();
  notice.hidden = connected;
}

/** A browser does not ask again for a picture that failed. */
function fetchLostPictures() {
  for (const image of document.images) if (image.complete && !image.naturalWidth) image.src += "";
  // Nothing tells of a picture that a style sheet has lost, such as the hearts that are a card's value.
  for (const sheet of all('link[rel="stylesheet"]')) {
    const again = /** @type {HTMLElement} */ (sheet.cloneNode());
    again.addEventListener("load", () => sheet.remove());
    again.addEventListener("error", () => again.remove());
    sheet.after(again);
  }
}
