/** Asking the lab, and following its games. A `data-lab` has a run's address, and shows what the server says of it. */

import { all, around } from "../dom.js";
import { morph } from "../morph.js";
import { ask, tell } from "./requests.js";

const LOOK_MS = 600;

// An answer to a look that was sent before a start or a stop is out of date.
let commands = 0;

/**
 * @param {HTMLElement} panel
 * @param {string} method
 * @param {object} [body]
 */
async function update(panel, method, body) {
  const mine = method === "GET" ? commands : ++commands;
  const answer = await ask(method, panel.dataset.lab ?? "", body);
  if (answer?.status === 200 && mine === commands) morph(panel, answer.body.html);
  else if (answer?.status !== 200 && method !== "GET") tell(answer?.body.reason);
}

async function follow() {
  await Promise.all(all("[data-lab]").map((panel) => panel.querySelector("progress") && update(panel, "GET")));
  setTimeout(follow, LOOK_MS);
}

document.addEventListener("click", async (event) => {
  const { asks, aim = "" } = around(event, "[data-asks]")?.dataset ?? {};
  const panel = asks ? document.getElementById(`lab-${asks}`) : around(event, "[data-stops]") && around(event, "[data-lab]");
  if (!panel) return;
  await update(panel, asks ? "POST" : "DELETE", asks ? { aim } : undefined);
  panel.scrollIntoView({ block: "nearest" });
});
// After Back, a page from the browser's cache would show the set as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
follow();
