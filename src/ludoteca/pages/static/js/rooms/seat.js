/** Asking a room, from a table's page, where this player should be. */

import { timeoutSignal } from "../timeout.js";
import { PATIENCE_MS } from "./live.js";

const EVERY_MS = 3000;

/**
 * The answers, for as long as they are wanted. Asking also tells the room that the player is there.
 * @param {string} room the room's address
 * @returns {AsyncGenerator<{table: string | null, tournament_over?: boolean, waiting?: boolean}>}
 */
export async function* seatsIn(room) {
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    if (document.hidden) continue;
    yield await fetch(`${room}/seat`, { signal: timeoutSignal(PATIENCE_MS) })
      .then((response) => response.json())
      .catch(() => ({}));
  }
}
