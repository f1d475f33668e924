/** For a game that someone plays alone while they wait in a room: calls them to their table there. */

import { closeDialogs, setOpen } from "../dialogs.js";
import { around, one } from "../dom.js";
import { goToTable } from "./go-to-table.js";
import { seatsIn } from "./seat.js";
import { setAwaitedRoom } from "./waiting.js";

const RENEW_MS = 120_000;

/**
 * The first answer with a table says so, and the next one goes there.
 * @param {string} room the room's address
 */
export async function callBackTo(room) {
  const notice = one("#called-back");
  let isCalled = false;
  let [clickedAt, renewedAt] = [-Infinity, -Infinity];
  document.addEventListener("click", () => (clickedAt = Date.now()));
  document.documentElement.classList.add("from-room");
  document.addEventListener("click", (event) => around(event, "[data-back-to-room]") && location.assign(room));
  one("#called-to").setAttribute("href", room);
  for await (const { table, waiting } of seatsIn(room)) {
    // A club lets a request lapse in case the child has gone, but this one is playing.
    if (waiting && clickedAt > renewedAt + RENEW_MS) {
      renewedAt = clickedAt;
      await fetch(`${room}/game`, { method: "POST", redirect: "manual" }).catch(() => {});
    }
    if (!table) continue;
    if (isCalled) {
      setAwaitedRoom(null);
      return goToTable(room, table);
    }
    isCalled = true;
    closeDialogs();
    setOpen(notice, true);
  }
}
