/** The dialog that finds an emoji. */

import { around, one } from "../dom.js";
import { morph } from "../morph.js";
import { ask, tell } from "./requests.js";
import { save } from "./saving.js";

export function watchEmoji() {
  const words = /** @type {HTMLInputElement} */ (one("#emoji-words"));
  let asked = 0;

  /** @param {Record<string, string>} query */
  async function find(query) {
    const mine = ++asked;
    const answer = await ask("GET", `${one("#editor").dataset.editor}/emoji?${new URLSearchParams(query)}`);
    if (answer?.status !== 200) tell(answer?.body.reason);
    else if (mine === asked) morph(one("#emoji-found"), answer.body.html);
  }

  words.addEventListener("input", () => find({ words: words.value }));
  document.addEventListener("click", (event) => {
    const group = around(event, "[data-group]")?.dataset.group;
    const found = around(event, "#emoji-found button");
    if (group) words.value = "";
    if (group || around(event, "[data-opens=emoji]")) find(group ? { group } : { words: words.value });
    if (found instanceof HTMLButtonElement) save(/** @type {HTMLButtonElement} */ (one("[data-opens=emoji]")), found.value);
  });
}
