/**
 * Putting a move together. The server lists the legal moves as paths of picks, and each click narrows them.
 * Elements with `data-step` are extras that the player may add, in any mix, before the last pick.
 */

import { all, one } from "./dom.js";

/** @typedef {{picks: string[], steps: string[]}} Path */

export class Picks {
  /** @type {Path[]} */
  #paths = [];
  /** @type {string[]} */
  #picked = [];
  /** @type {Set<string | undefined>} the `data-key` of each extra that is added */
  #added = new Set();
  #position = "";

  /** Read the page's legal moves. What was picked stays, unless a move has been played since. */
  refresh() {
    const { paths = "[]", movesPlayed = "" } = one(".board").dataset;
    this.#paths = JSON.parse(paths);
    if (movesPlayed !== this.#position || !this.#paths.length) this.cancel();
    this.#position = movesPlayed;
    this.#paint();
  }

  cancel() {
    this.#picked = [];
    this.#added.clear();
    this.#paint();
  }

  /**
   * @param {HTMLElement} element
   * @returns {string[] | boolean} a finished move's steps, or else whether the click meant anything
   */
  click(element) {
    const { pick = "", step, key } = element.dataset;
    if (step) {
      if (!this.#added.delete(key)) this.#added.add(key);
    } else if (this.#next(this.#picked).has(pick)) {
      const picked = [...this.#picked, pick];
      const finished = this.#through(picked).find((path) => path.picks.length === picked.length);
      if (finished) return [...this.#extras(), ...finished.steps];
      this.#picked = picked;
    } else if (this.#picked.includes(pick)) {
      this.#picked.length = this.#picked.indexOf(pick);
    } else if (this.#picked.length && this.#next([]).has(pick)) {
      this.#picked = [];
      return this.click(element);
    } else {
      return false;
    }
    this.#paint();
    return true;
  }

  /** @param {string[]} picked */
  #through(picked) {
    return this.#paths.filter((path) => picked.every((pick, index) => path.picks[index] === pick));
  }

  /** @param {string[]} picked */
  #next(picked) {
    return new Set(this.#through(picked).map((path) => path.picks[picked.length]));
  }

  #extras() {
    return all("[data-step].picked").map((extra) => extra.dataset.step ?? "");
  }

  #paint() {
    const next = this.#next(this.#picked);
    for (const element of all("[data-pick], [data-step]")) {
      const { pick = "", step, key } = element.dataset;
      const picked = step ? this.#added.has(key) : this.#picked.includes(pick);
      element.classList.toggle("picked", picked);
      element.classList.toggle("legal", Boolean(step) || next.has(pick));
      if (element.matches("button:has(.card)")) element.setAttribute("aria-pressed", String(picked));
    }
    for (const hint of all("[data-after]")) hint.hidden = hint.dataset.after !== this.#picked.join(" ");
    one(".board").classList.toggle("picking", this.#picked.length > 0);
    document.dispatchEvent(new Event("picked"));
  }
}
