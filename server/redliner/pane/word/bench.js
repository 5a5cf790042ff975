/** The document as the self-test works on it. Each paragraph is known by its first word. */

import { readDraft } from "./draft.js";
import { revisionsIn } from "./revisions.js";
import { needlesFor } from "./searching.js";

/** @import { WordHost } from "./adapter.js" */
/** @import { Draft, Paragraph } from "./draft.js" */
/** @import { Task } from "./tasks.js" */

/** Word did something other than what the pane counts on. */
export class Unexpected extends Error {}

/**
 * @param {unknown} holds
 * @param {string} otherwise
 * @returns {asserts holds}
 */
export function demand(holds, otherwise) {
  if (!holds) throw new Unexpected(otherwise);
}

export class Bench {
  /** @type {Draft} */
  draft = {};

  /** @param {WordHost} word */
  constructor(word) {
    this.word = word;
  }

  get paragraphs() {
    return Object.values(this.draft).flatMap((story) => story ?? []);
  }

  /** Word's user, as the tracked changes name them. */
  get author() {
    return this.paragraphs.flatMap(revisionsIn)[0]?.author ?? "";
  }

  async read() {
    this.draft = await readDraft(await this.word.readFile());
  }

  /** @param {string} name */
  has(name) {
    return this.paragraphs.find(({ marked }) => marked.trimStart().startsWith(name));
  }

  /** @param {string} name */
  get(name) {
    const paragraph = this.has(name);
    demand(paragraph, `the paragraph “${name}” is not there`);
    return paragraph;
  }

  /** @param {Task} task */
  async perform(task) {
    await this.word.perform(this.draft, [task]);
    await this.read();
  }

  /**
   * Replace the last of these words in a paragraph.
   *
   * @param {string} name
   * @param {string} old
   * @param {string} insert
   */
  async replace(name, old, insert) {
    const paragraph = this.get(name);
    const { text, original } = paragraph;
    const start = text.lastIndexOf(old);
    demand(start >= 0, "the file spells the words another way");
    const strike = needlesFor(paragraph, start, start + old.length);
    const steps = [{ insert, anchor: strike.at(-1), side: /** @type {const} */ ("After"), strike }];
    await this.perform({ kind: "splice", paragraph, steps });
    const wanted = text.slice(0, start) + insert + text.slice(start + old.length);
    demand(this.get(name).text === wanted, "the words did not change as asked");
    demand(this.get(name).original === original, "the change was not tracked");
  }

  /**
   * @param {string} name Of the paragraph that it follows.
   * @param {string} text
   * @param {{like?: Paragraph, heading?: string}} [look]
   */
  async insert(name, text, look = {}) {
    const paragraph = this.get(name);
    await this.perform({ kind: "insert", paragraph, text, emphasis: { bold: true }, ...look });
    const added = this.get(text);
    demand(added.index === paragraph.index + 1, "it is in the wrong place");
    demand(added.original === "", "it was not tracked");
    return added;
  }

  /**
   * @param {string} name
   * @param {boolean} [isOurs] Whether the whole paragraph is new.
   */
  async reject(name, isOurs) {
    const paragraph = this.get(name);
    const among = revisionsIn(paragraph);
    demand(among.length, "there was no change to reject");
    await this.perform({ kind: "reject", paragraph, revisions: among, among, isOurs });
    if (isOurs) return demand(!this.has(name), "it is still there");
    demand(!revisionsIn(this.get(name)).length, "the change is still there");
    demand(this.get(name).text === paragraph.original, "the old words did not come back");
  }
}
