/** What the server does for the builder: automatic decks, sample hands, and bots' games. */

import { all, around, form, one } from "../dom.js";
import { toast } from "../feedback.js";
import { morph } from "../morph.js";
import { request } from "../request.js";

/** @typedef {import("./deck.js").Deck} Deck */

const POLL_MS = 600;
let following = false;

/**
 * @param {Awaited<ReturnType<typeof request>>} answer
 * @param {(reason: string) => void} refuse
 * @returns {any} its body, or null once the refusal is told
 */
function accepted(answer, refuse = toast) {
  if (answer?.status === 200) return answer.body;
  refuse(answer?.body.reason ?? one("#offline").textContent);
  return null;
}

/**
 * @param {string} selector
 * @param {(fields: FormData, button: string, refuse: (reason: string) => void) => Promise<void>} act
 */
function onSubmit(selector, act) {
  const asking = form(selector);
  const refuse = (/** @type {string} */ reason) => {
    const refusal = one(`${selector} .refused`);
    refusal.textContent = reason;
    // On a phone the buttons lie over the end of the form.
    if (reason) refusal.scrollIntoView({ block: "center" });
  };
  asking.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (asking.getAttribute("aria-busy") === "true") return;
    asking.setAttribute("aria-busy", "true");
    refuse("");
    await act(new FormData(asking), event.submitter?.getAttribute("value") ?? "", refuse);
    asking.removeAttribute("aria-busy");
  });
}

/**
 * @param {Deck} deck
 * @param {() => void} built
 */
export function watchWishes(deck, built) {
  onSubmit("#wish-form", async (fields, button, refuse) => {
    const wish = {
      keep: button === "keep" ? Object.fromEntries(deck.cards) : {},
      materiali: fields.getAll("materiali"),
      ...Object.fromEntries(["ruolo", "style", "favourite"].map((name) => [name, fields.get(name) || null])),
    };
    const answer = accepted(await request("POST", "automatic", wish), refuse);
    if (!answer) return;
    const cards = new Map(Object.entries(answer.cards));
    const isSame = cards.size === deck.cards.size && [...cards].every(([id, count]) => deck.cards.get(id) === count);
    if (button === "keep" && isSame) return refuse(form("#wish-form").dataset.full ?? "");
    deck.replace(cards);
    built();
  });
}

/** @param {Deck} deck */
export function watchHand(deck) {
  one("#draw").addEventListener("click", async () => {
    await deck.whenSaved();
    const answer = accepted(await request("GET", "hand"));
    if (!answer) return;
    one("#hand").innerHTML = answer.html;
    one("#hand").scrollIntoView({ block: "nearest" });
  });
}

/** @param {Deck} deck */
export function watchTrials(deck) {
  onSubmit("#trial-form", async (fields, button, refuse) => {
    await deck.whenSaved();
    const improve = button === "improve";
    const order = { improve, rivals: fields.getAll("rivals"), games: improve ? Number(fields.get("games")) : null };
    showTrial(accepted(await request("POST", "trial", order), refuse));
  });
  one("#trial").addEventListener("click", async (event) => {
    if (around(event, "[data-stops]")) showTrial(accepted(await request("DELETE", "trial")));
  });
  followTrial();
}

/** @param {{html: string} | null} part */
function showTrial(part) {
  if (part) morph(one("#trial"), part.html);
  followTrial();
}

/** Asks for the trial's progress for as long as the page shows one running. */
export async function followTrial() {
  const isRunning = () => one("#builder").classList.toggle("running", all("#trial [data-running]").length > 0);
  if (!isRunning() || following) return;
  following = true;
  while (isRunning()) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const answer = await request("GET", "trial");
    if (answer?.status === 404) break;
    const [running] = all("#trial [data-running]");
    if (answer?.status !== 200 || !running) continue;
    morph(one("#trial"), answer.body.html);
    if (!all("#trial > div, #trial > ul").length) toast(running.dataset.running ?? "");
  }
  following = false;
}
