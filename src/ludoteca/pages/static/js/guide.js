/** A first game or a puzzle: points at what the guide speaks of, keeps taps to the taught move, and reads aloud. */

import { announce } from "./announcer.js";
import { all, around, one } from "./dom.js";
import { showSpecimen } from "./legend.js";
import { isOn } from "./preferences.js";
import { CAN_SPEAK, hush, speak } from "./voice.js";
import { enlarge } from "./zoom.js";

let lastIdea = "";
/** @type {string | undefined} the position in which a hint was last asked for */
let hintedAt;

function point() {
  for (const element of all(".spoken-of")) element.classList.remove("spoken-of");
  const subject = all(".guide")[0]?.dataset.about;
  for (const element of subject ? all(subject, one(".board")) : []) element.classList.add("spoken-of");
}

/** The server narrows the paths of picks. A move's optional steps are in no path, so they are narrowed here. */
function narrowExtras() {
  const steps = all(".lesson")[0]?.dataset.steps;
  if (!steps) return;
  /** @type {string[]} */
  const wanted = JSON.parse(steps);
  const extras = all("[data-step]");
  // Of two copies, the one that is picked counts.
  for (const extra of [...all("[data-step].picked"), ...all("[data-step]:not(.picked)")]) {
    const at = wanted.indexOf(extra.dataset.step ?? "");
    if (at >= 0) wanted.splice(at, 1);
    // One that was dragged in by mistake has to be tapped to go back.
    extra.classList.toggle("legal", at >= 0 !== extra.matches(".picked"));
  }
  if (extras.some((extra) => extra.matches(".legal"))) one('[data-pick="done"]').classList.remove("legal");
}

/** Where the task is to ask for a hint, nothing else glows until that is done. */
function awaitHint() {
  const request = all(".lesson")[0]?.dataset.askFirst;
  const waits = Boolean(request) && hintedAt !== one(".board").dataset.movesPlayed;
  all(".hint-button")[0]?.classList.toggle("legal", waits);
  const [question] = all('.question[data-after=""]');
  if (!request || !question) return;
  question.dataset.task ??= question.textContent ?? "";
  question.textContent = waits ? request : question.dataset.task;
  if (waits) for (const element of all(".legal:not(.hint-button)")) element.classList.remove("legal");
}

/** @param {MouseEvent} event */
function keepToTheTask(event) {
  if (around(event, "[data-asks-hint]")) hintedAt = one(".board").dataset.movesPlayed;
  const tooSoon = all(".hint-button.legal").length ? around(event, "[data-pick]") : null;
  const wrong = tooSoon ?? (all(".lesson").length ? around(event, "[data-step]:not(.legal, .picked)") : null);
  if (!wrong) return;
  event.stopPropagation();
  enlarge(wrong);
}

function tellNews() {
  const idea = all(".idea:not(.aside), #ending .why")[0]?.textContent ?? "";
  if (idea === lastIdea) return;
  lastIdea = idea;
  if (!idea) return;
  announce(idea);
  // After the table's own listeners, which would read the question alone.
  queueMicrotask(read);
}

function read() {
  if (!isOn("voice")) return;
  const said = all("dialog[open] .why");
  const lines = said.length ? said : all(".idea:not(.aside), .my-move .question:not([hidden])");
  speak(lines.map((line) => line.textContent).join(" "));
}

function refresh() {
  narrowExtras();
  awaitHint();
  point();
  showSpecimen();
  tellNews();
}

document.documentElement.classList.toggle("voiceless", !CAN_SPEAK);
// Captured, so that the table's listeners find the extras already narrowed.
addEventListener("picked", refresh, { capture: true });
addEventListener("click", keepToTheTask, { capture: true });
addEventListener("preference", (event) => {
  if (event instanceof CustomEvent && event.detail === "voice") isOn("voice") ? read() : hush();
});
addEventListener("close", (event) => around(event, "#welcome, #legend") && read(), { capture: true });
refresh();
