/** The deck being built. A change shows at once, and is then saved; changes made meanwhile go in the next save. */

import { request } from "../request.js";

/** @typedef {Map<string, number>} Counts by card id */

const RETRY_MS = 1500;
const DELETED_ELSEWHERE = 404;
const CHANGED_ELSEWHERE = 409;

export class Deck {
  /** @type {Counts[]} */
  #earlier = [];
  #unsaved = false;
  /** @type {Promise<void> | null} */
  #saving = null;
  #revision;
  #page;

  /**
   * @param {{name: string, cards: Record<string, number>, revision: number}} saved
   * @param {{changed(): void, saved(parts: Record<string, string>): void, refused(reason: string): void,
   *   deleted(): void, connected(is: boolean): void}} page is told what happens
   */
  constructor({ name, cards, revision }, page) {
    this.name = name;
    /** @type {Counts} */
    this.cards = new Map(Object.entries(cards));
    this.#revision = revision;
    this.#page = page;
  }

  get size() {
    return [...this.cards.values()].reduce((sum, count) => sum + count, 0);
  }

  /** As a deck list. */
  get listed() {
    return [`# ${this.name}`, ...[...this.cards].map(([id, count]) => `${count} ${id}`)].join("\n");
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get isSaving() {
    return this.#saving !== null;
  }

  /** Resolves once the server has all that is shown. */
  async whenSaved() {
    await this.#saving;
  }

  /** @param {[string, number][]} changes how many more of each card; one step to undo */
  adjust(changes) {
    const cards = new Map(this.cards);
    for (const [id, more] of changes) {
      const count = (cards.get(id) ?? 0) + more;
      if (count < 0) return;
      if (count) cards.set(id, count);
      else cards.delete(id);
    }
    this.replace(cards);
  }

  /** @param {Counts} cards */
  replace(cards) {
    this.#earlier.push(this.cards);
    this.cards = cards;
    this.#save();
  }

  undo() {
    this.cards = this.#earlier.pop() ?? this.cards;
    this.#save();
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    this.#save();
  }

  /** Takes the server's deck, if it is newer. What was shown is then one step back. */
  async catchUp() {
    const answer = await request("GET", "state");
    if (answer?.status === DELETED_ELSEWHERE) this.#page.deleted();
    if (answer?.status !== 200 || answer.body.revision === this.#revision) return;
    this.#earlier.push(this.cards);
    this.cards = new Map(Object.entries(answer.body.cards));
    this.name = answer.body.name;
    this.#revision = answer.body.revision;
    this.#unsaved = false;
    this.#page.changed();
    this.#page.saved(answer.body.parts);
  }

  #save() {
    this.#unsaved = true;
    this.#saving ??= this.#saveAll().finally(() => {
      this.#saving = null;
      this.#page.changed();
    });
    this.#page.changed();
  }

  async #saveAll() {
    while (this.#unsaved) {
      this.#unsaved = false;
      const change = { name: this.name, cards: Object.fromEntries(this.cards), revision: this.#revision };
      const { status, body } = await this.#delivered(change);
      if (status === 200) {
        this.#revision = body.revision;
        if (!this.#unsaved) this.#page.saved(body.parts);
      } else if (status === DELETED_ELSEWHERE) {
        this.#page.deleted();
      } else {
        this.#page.refused(body.reason);
        if (status === CHANGED_ELSEWHERE) await this.catchUp();
      }
    }
  }

  /**
   * The very same change is sent until it is answered, as the server may have it already.
   * @param {object} change
   */
  async #delivered(change) {
    for (;;) {
      const answer = await request("PUT", "state", change);
      this.#page.connected(answer !== null);
      if (answer && answer.status < 500) return answer;
      if (answer) this.#page.refused(answer.body.reason);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
