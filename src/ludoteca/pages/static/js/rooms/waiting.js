/** Which room this tab has left to play alone for a while. It lasts from one such game to the next. */

const KEY = "ludoteca-waiting-in";

/** @returns {string | null} the room's address */
export function awaitedRoom() {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    // A table works in a browser that forbids storage.
    return null;
  }
}

/** @param {string | null} room */
export function setAwaitedRoom(room) {
  if (room) sessionStorage.setItem(KEY, room);
  else sessionStorage.removeItem(KEY);
}
