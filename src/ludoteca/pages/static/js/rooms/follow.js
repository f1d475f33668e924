/** For the page of a room's table: a player who lingers there is taken to their next one, or told that there is none. */

import { setOpen } from "../dialogs.js";
import { one } from "../dom.js";
import { timeoutSignal } from "../timeout.js";
import { PATIENCE_MS } from "./live.js";
import { goToTable } from "./go-to-table.js";

const EVERY_MS = 3000;

/** @param {string} room the room's address */
async function follow(room) {
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    if (document.hidden) continue;
    const answer = await fetch(`${room}/seat`, { signal: timeoutSignal(PATIENCE_MS) })
      .then((response) => response.json())
      .catch(() => ({}));
    goToTable(room, answer.table);
    if (answer.tournament_over) return setOpen(one("#tournament-over"), true);
  }
}

follow(one("#room-link").getAttribute("href") ?? "");
