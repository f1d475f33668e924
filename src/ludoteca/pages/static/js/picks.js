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
  /** The last caution that was given, with its turn. */
  #cautioned = "";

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
      if (finished && !this.#cautions(pick)) return [...this.#extras(), ...finished.steps];
      this.#picked = picked;
    } else if (this.#isCautioning() && this.#picked[0] === pick) {
      return this.#through(this.#picked)[0]?.steps ?? false;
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

  /** @param {HTMLElement} element whether a move can begin with it, and need not end there */
  begins({ dataset: { pick, step } }) {
    return Boolean(step) || this.#paths.some(({ picks }) => picks[0] === pick && picks.length > 1);
  }

  /** @param {string} pick that would finish a move. True the first time that it would leave something undone */
  #cautions(pick) {
    const caution = all(".caution-asked").find((each) => each.dataset.after === pick);
    const occasion = `${one(".board").dataset.turn} ${caution?.textContent}`;
    if (!caution || occasion === this.#cautioned) return false;
    this.#cautioned = occasion;
    return true;
  }

  #isCautioning() {
    return this.#through(this.#picked).some((path) => path.picks.length === this.#picked.length);
  }

  /** @param {string[]} picked */
  #through(picked) {
    return this.#paths.filter((path) => picked.every((pick, index) => path.picks[index] === pick));
  }

  /** @param {string[]} picked */
  #next(picked) {
    return new Set(this.#through(picked).map((path) => path.picks[picked.length]));
  }

  /** @param {string[]} picked gives the picks that would finish a move after these */
  #last(picked) {
    return this.#through(picked).flatMap(({ picks }) => (picks.length === picked.length + 1 ? picks.slice(-1) : []));
  }

  #extras() {
    return all("[data-step].picked").map((extra) => extra.dataset.step ?? "");
  }

  #paint() {
    // While it cautions, everything can still be picked.
    const before = this.#isCautioning() ? [] : this.#picked;
    const next = this.#next(before);
    const finishing = new Set([...this.#last(before), ...this.#last([])]);
    for (const element of all("[data-pick], [data-step]")) {
      const { pick = "", step, key } = element.dataset;
      const picked = step ? this.#added.has(key) : this.#picked.includes(pick);
      element.classList.toggle("picked", picked);
      element.classList.toggle("legal", Boolean(step) || next.has(pick));
      // For stray-taps.js: which decision a click here would make.
      if (finishing.has(pick)) element.dataset.finishes = `${this.#position} ${picked}`;
      else delete element.dataset.finishes;
      if (element.matches(".holder.legal, .holder.picked")) element.setAttribute("aria-pressed", String(picked));
      else if (element.matches(".holder")) element.removeAttribute("aria-pressed");
    }
    for (const hint of all("[data-after]")) hint.toggleAttribute("hidden", hint.dataset.after !== this.#picked.join(" "));
    // Classes, because a `:has()` that asks about a pick has Chromium restyle every card at each tap.
    const board = one(".board");
    board.classList.toggle("picking", this.#picked.length > 0);
    board.classList.toggle("extras-picked", this.#extras().length > 0);
    board.classList.toggle("card-picked", all(".holder.picked", board).length > 0);
    board.classList.toggle("card-legal", all(".holder.legal", board).length > 0);
    board.classList.toggle("cautioning", all(".caution-asked:not([hidden])", board).length > 0);
    document.dispatchEvent(new Event("picked"));
  }
}
