/** Talking to the server: actions go out as requests, and snapshots come in on a socket that mends itself. */

import { address, request } from "./request.js";

/** @typedef {{entries: number, moves_played: number, html: string}} Snapshot */

const NO_SEAT = 4404;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

/**
 * @param {(snapshot: Snapshot) => void} show
 * @param {(connected: boolean) => void} report
 */
export function follow(show, report, retry = FIRST_RETRY_MS) {
  const socket = new WebSocket(address("updates").href.replace("http", "ws"));
  socket.addEventListener("message", (message) => {
    retry = FIRST_RETRY_MS;
    report(true);
    show(JSON.parse(message.data));
  });
  socket.addEventListener("close", ({ code }) => {
    // The page at this address says why there is no game to follow.
    if (code === NO_SEAT) return location.reload();
    report(false);
    setTimeout(() => follow(show, report, Math.min(retry * 2, LONGEST_RETRY_MS)), retry);
  });
}

/**
 * @param {object} action
 * @returns {Promise<Snapshot | {reason: string} | null>} null if no answer came
 */
export async function send(action) {
  return (await request("POST", "actions", action))?.body ?? null;
}
