/** For the page of a room's table: a player who lingers there is taken to their next one, or told that there is none. */

import { setOpen } from "../dialogs.js";
import { one } from "../dom.js";
import { goToTable } from "./go-to-table.js";
import { seatsIn } from "./seat.js";

/** @param {string} room the room's address */
async function follow(room) {
  for await (const seat of seatsIn(room)) {
    goToTable(room, seat.table);
    if (seat.tournament_over) return setOpen(one("#tournament-over"), true);
  }
}

follow(one("#room-link").getAttribute("href") ?? "");
