/** A card's page in the editor. */

import { all, around } from "../dom.js";
import { watchEmoji } from "./emoji.js";
import { watchPhoto } from "./photo.js";
import { hasUnsaved, save, saveAll, watchFields } from "./saving.js";

watchFields();
watchEmoji();
watchPhoto();

document.addEventListener("click", (event) => {
  const button = around(event, "[data-steps]");
  const field = button?.parentElement?.querySelector("input");
  if (!button || !field) return;
  const step = Number(field.dataset.step);
  const steps = Number(button.dataset.steps);
  // From 25, steps of 10 lead to 20 and 30.
  const next = step * ((steps > 0 ? Math.floor : Math.ceil)(Number(field.value) / step) + steps);
  field.value = String(Math.min(Number(field.max), Math.max(Number(field.min), next)));
  save(field);
});

// Whatever leaves the page or asks the bots waits until the card is saved.
document.addEventListener(
  "click",
  async (event) => {
    const wayOn = around(event, "a[href], form button, [data-asks]");
    if (!wayOn || !hasUnsaved()) return;
    event.preventDefault();
    event.stopPropagation();
    if (await saveAll()) wayOn.click();
    else all("[aria-invalid]")[0]?.focus();
  },
  { capture: true },
);
document.addEventListener("visibilitychange", saveAll);
addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());

// A new card's name is the first thing to change.
const name = document.querySelector("input[data-saves]");
if (location.hash === "#name" && name instanceof HTMLInputElement) {
  history.replaceState(null, "", location.pathname);
  name.focus();
  name.select();
}
