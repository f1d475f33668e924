/** The Hint button: a bubble with a move and its reason, which lasts until the position changes. */

import { all, around, one } from "./dom.js";
import { toast } from "./feedback.js";
import { pointAt } from "./pointing.js";
import { request } from "./request.js";

const PATIENCE_MS = 60000;

/** @type {{position: string | undefined, steps: string[]} | null} */
let asked = null;

/** @param {() => void} onAsking */
export function watchHints(onAsking) {
  document.addEventListener("click", (event) => {
    if (around(event, "#hint button")) forget();
    if (!around(event, "[data-asks-hint]") || asked) return;
    onAsking();
    ask();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && forget());
  addEventListener("resize", placeClue);
  // A board without the button is covered, or another player's.
  document.addEventListener("picked", () => {
    if (asked && (asked.position !== position() || !all("[data-asks-hint]").length)) forget();
    else if (asked) pointAt(asked.steps, "hinted");
    if (asked) placeClue();
  });
}

async function ask() {
  const mine = (asked = { position: position(), steps: [] });
  say(one("#hint p").dataset.thinking ?? "", "");
  const answer = await request("POST", "hint", undefined, PATIENCE_MS);
  if (asked !== mine) return;
  if (answer?.status !== 200) toast(answer?.body.reason ?? one("#offline").textContent ?? "");
  if (answer?.status !== 200 || String(answer.body.answers) !== mine.position) return forget();
  say(answer.body.move, answer.body.reason);
  pointAt((mine.steps = answer.body.steps), "hinted");
}

function forget() {
  asked = null;
  say("", "");
  pointAt([], "hinted");
}

/**
 * @param {string} move
 * @param {string} reason
 */
function say(move, reason) {
  one("#hint").hidden = !move;
  one("#hint b").textContent = move;
  one("#hint span").textContent = reason;
  if (move) placeClue();
}

function placeClue() {
  const goal = all(".guide.puzzle")[0]?.getBoundingClientRect();
  const bubble = one("#hint");
  bubble.classList.toggle("clue", Boolean(goal));
  if (goal) for (const side of /** @type {const} */ (["top", "left", "width"])) bubble.style.setProperty(`--goal-${side}`, `${goal[side]}px`);
}

function position() {
  return one(".board").dataset.movesPlayed;
}
