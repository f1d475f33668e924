/** Keeps a room's page up to date by asking again and again, which also mends it after any break. */

import { morph } from "../morph.js";
import { noteConnection } from "../offline.js";
import { timeoutSignal } from "../timeout.js";
import { Countdown } from "./countdown.js";
import { goToTable } from "./go-to-table.js";

const EVERY_MS = 2000;
export const PATIENCE_MS = 10000;

export class LiveRoom {
  /** The number of the player whose dialog the host has asked for. */
  person = "";
  #element;
  #countdown = new Countdown();
  #version = "";
  #html = "";
  #asked = 0;
  #answered = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.#keepAsking();
  }

  async refresh() {
    const turn = ++this.#asked;
    const view = await this.#ask();
    if (turn < this.#answered) return;
    noteConnection(view !== null);
    if (!view) return;
    this.#answered = turn;
    this.#version = view.version;
    if (view.html !== null && view.html !== this.#html) {
      this.#html = view.html;
      morph(this.#element, view.html);
      document.dispatchEvent(new Event("room-changed"));
    }
    this.#countdown.set(view.seconds_left);
    if (this.#element.matches(".for-member")) goToTable(location.pathname, view.table);
  }

  async #keepAsking() {
    // Asking says that the player is there, and nobody should be paired with a tab that is out of sight.
    if (!(document.hidden && this.#element.querySelector("[data-asking]"))) await this.refresh();
    setTimeout(() => this.#keepAsking(), EVERY_MS);
  }

  /** @returns {Promise<{version: string, html: string | null, table: string | null, seconds_left: number | null} | null>} */
  async #ask() {
    const query = new URLSearchParams({ lang: document.documentElement.lang, known: this.#version });
    if (this.person) query.set("person", this.person);
    try {
      const address = `${this.#element.dataset.view}?${query}`;
      const response = await fetch(address, { signal: timeoutSignal(PATIENCE_MS) });
      // A refusal with a reason is the server's own, and not that of a proxy while it restarts.
      if (response.status === 404 && (await response.json()).reason) location.reload();
      return response.ok ? await response.json() : null;
    } catch {
      return null;
    }
  }
}
