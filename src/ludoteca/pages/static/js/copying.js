/** Buttons that copy a text box. */

import { around } from "./dom.js";

const SHOWN_MS = 1500;

export function watchCopyButtons() {
  document.addEventListener("click", async (event) => {
    const button = around(event, "[data-copies-text]");
    const box = document.getElementById(button?.dataset.copiesText ?? "");
    if (!(button instanceof HTMLButtonElement) || !(box instanceof HTMLTextAreaElement)) return;
    box.select();
    // Over plain HTTP on the room's network there is no clipboard object, and only the old command works.
    const copied = await (navigator.clipboard?.writeText(box.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (!copied || button.textContent === button.dataset.done) return;
    const label = button.textContent;
    button.textContent = button.dataset.done ?? "";
    setTimeout(() => (button.textContent = label), SHOWN_MS);
  });
}
