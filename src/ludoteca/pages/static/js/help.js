/** The tabs of the rules beside the table. */

import { all, around, one } from "./dom.js";
import { rulebook } from "./rulebook.js";

export function watchHelp() {
  one("#help").addEventListener("click", async (event) => {
    const chosen = around(event, "[data-tab]");
    if (!chosen) return;
    for (const tab of all("[data-tab]")) tab.setAttribute("aria-pressed", String(tab === chosen));
    one("#help").dataset.shows = chosen.dataset.tab;
    const page = one("#help .in-full");
    if (!page.firstChild) page.replaceChildren((await rulebook(page.dataset.game ?? "")).cloneNode(true));
  });
}
