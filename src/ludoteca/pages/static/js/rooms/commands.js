/** Sending a room's forms without leaving the page, and showing why one was refused. */

import { closeDialogs } from "../dialogs.js";
import { around, one } from "../dom.js";
import { timeoutSignal } from "../timeout.js";
import { minutesUntil } from "./countdown.js";
import { PATIENCE_MS } from "./live.js";
import { setAwaitedRoom } from "./waiting.js";

const refusal = Object.assign(document.createElement("p"), { className: "refused" });
refusal.setAttribute("role", "alert");
/** @type {HTMLFormElement | null} */
let refusedForm = null;

/** @param {import("./live.js").LiveRoom} room */
export function watchCommands(room) {
  // One at a time, so that the last of two quick choices is the one that stays.
  let queue = Promise.resolve();
  let lastQueued = "";
  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement)) return;
    if (form.matches("[data-leaves-room]")) return setAwaitedRoom(location.pathname);
    event.preventDefault();
    const fields = fieldsOf(form, event.submitter);
    // A double tap, while the first is still on its way.
    const command = `${form.getAttribute("action")} ${fields}`;
    if (command === lastQueued) return;
    lastQueued = command;
    queue = queue.then(async () => {
      const reason = await send(form, fields);
      showRefusal(reason ? form : null, reason);
      if (!reason && form.closest("[data-stays-open]")) form.reset();
      // A dialog that the host has opened since, for the next command, stays.
      else if (!reason && form.closest("dialog")?.open) closeDialogs();
      await room.refresh();
      if (lastQueued === command) lastQueued = "";
    });
  });
  document.addEventListener("change", (event) => {
    const form = around(event, "[data-sends-on-change]");
    if (form instanceof HTMLFormElement) form.requestSubmit();
  });
  document.addEventListener("room-changed", () => refusedForm?.append(refusal));
  for (const type of ["input", "close"]) document.addEventListener(type, () => showRefusal(null, ""), true);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 */
function fieldsOf(form, pressed) {
  const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (pressed instanceof HTMLButtonElement && pressed.name) fields.set(pressed.name, pressed.value);
  const time = form.querySelector("[data-minutes-until]");
  if (time instanceof HTMLInputElement) fields.set("minutes", String(minutesUntil(time.value)));
  return fields;
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} body
 * @returns {Promise<string>} the reason, if it did not work
 */
async function send(form, body) {
  // Not `form.action`, which a field of that name hides.
  const address = `${form.getAttribute("action")}?lang=${document.documentElement.lang}`;
  try {
    const signal = timeoutSignal(PATIENCE_MS);
    const response = await fetch(address, { method: "POST", body, redirect: "manual", signal });
    return response.type === "opaqueredirect" ? "" : (await response.json()).reason;
  } catch {
    return one("#offline").dataset.unsent ?? "";
  }
}

/**
 * @param {HTMLFormElement | null} form
 * @param {string} reason
 */
function showRefusal(form, reason) {
  refusedForm = form;
  refusal.textContent = reason;
  if (form) form.append(refusal);
  else refusal.remove();
}
