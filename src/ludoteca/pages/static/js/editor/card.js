/** A card's page in the editor. */

import { around } from "../dom.js";
import { watchEmoji } from "./emoji.js";
import { watchPhoto } from "./photo.js";
import { hasUnsaved, pointAtRefusal, save, saveAll, watchFields } from "./saving.js";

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

// On a closed menu an arrow key would choose, and so add a part to the effect at each press.
document.addEventListener("keydown", (event) => {
  const menu = /** @type {any} */ (around(event, ".sentence select"));
  if (!menu?.showPicker || !event.key.startsWith("Arrow") || event.altKey) return;
  event.preventDefault();
  menu.showPicker();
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
    else pointAtRefusal();
  },
  { capture: true },
);
document.addEventListener("visibilitychange", saveAll);
addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());

// Undo loads the page anew, and should not lose the place in a long form.
document.addEventListener("submit", (event) => around(event, ".undo") && sessionStorage.setItem(location.pathname, String(scrollY)));
if (sessionStorage.getItem(location.pathname)) scrollTo(0, Number(sessionStorage.getItem(location.pathname)));
sessionStorage.removeItem(location.pathname);

// A new card's name is the first thing to change.
const name = document.querySelector("input[data-saves]");
if (location.hash === "#name" && name instanceof HTMLInputElement) {
  history.replaceState(null, "", location.pathname);
  name.focus();
  name.select();
}
