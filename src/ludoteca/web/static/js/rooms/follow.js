/** For the page of a room's table: a player who lingers there is taken to their next one. */

import { all } from "../dom.js";
import { PATIENCE_MS } from "./live.js";
import { summon } from "./summons.js";

const EVERY_MS = 3000;

/** @param {string} room the room's address */
async function follow(room) {
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    if (document.hidden) continue;
    const answer = await fetch(`${room}/seat`, { signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response) => response.json())
      .catch(() => ({}));
    summon(room, answer.table);
  }
}

const address = all('a[href*="/rooms/"]')[0]?.getAttribute("href");
if (address) follow(address);
