/**
 * Which of a review's edits have been seen in the document.
 *
 * It is the one thing that the file cannot say: that a change was there once, so that its absence
 * is the lawyer's doing and is to be respected. It holds keys only, and lives in the browser.
 */

import { recall, remember } from "../memory.js";

/** @import { Standing } from "./standings.js" */

export class Journal {
  #name;
  /** @type {Set<string>} */
  #seen;

  /** @param {string} reviewId */
  constructor(reviewId) {
    this.#name = nameFor(reviewId);
    this.#seen = new Set(recall(this.#name, []));
  }

  /** @param {Standing} standing */
  note({ planned: { key }, state, commented }) {
    if (state === "present") this.#seen.add(key);
    if (state === "absent") this.#seen.delete(`${key} untracked`);
    if (commented) this.#seen.add(`${key} comment`);
  }

  /** @param {Standing} standing */
  noteUntracked({ planned }) {
    this.#seen.add(`${planned.key} untracked`);
  }

  /** @param {Standing} standing */
  isUntracked({ planned }) {
    return this.#seen.has(`${planned.key} untracked`);
  }

  /** @param {string} key */
  forget(key) {
    this.#seen.delete(key);
    this.#seen.delete(`${key} comment`);
  }

  save() {
    remember(this.#name, [...this.#seen]);
  }

  /** @param {Standing} standing */
  owes({ planned }) {
    return !this.#seen.has(planned.key);
  }

  /** @param {Standing} standing */
  owesComment({ planned }) {
    return Boolean(planned.edit.comment) && !this.#seen.has(`${planned.key} comment`);
  }
}

/** @param {string} reviewId */
export function forgetJournal(reviewId) {
  remember(nameFor(reviewId), null);
}

/** @param {string} reviewId */
function nameFor(reviewId) {
  return `written.${reviewId}`;
}
