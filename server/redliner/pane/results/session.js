/** An open review: its latest state, and everything that changes it. It draws nothing. */

import { api } from "../api.js";
import { withinLimit } from "../files.js";
import { Mirror } from "../word/mirror.js";

/** @import { App } from "../main.js" */
/** @import { Choice, Contract, Fault, ReviewSummary, View } from "../shapes.js" */
/** @import { Trouble } from "../word/agreement.js" */

export class Session extends EventTarget {
  /** @type {Map<string, Trouble>} */
  troubles = new Map();
  /** @type {Map<string, Fault[]>} What the checks said of each item's latest decision. */
  warnings = new Map();
  /** @type {Set<string>} The keys of what downloads are to leave out. */
  leftOut = new Set();
  /** Whether this visit has tried to write to the document. */
  hasWritten = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {App} app
   * @param {ReviewSummary} summary
   * @param {View} view
   * @param {Contract} contract
   */
  constructor(app, summary, view, contract) {
    super();
    this.app = app;
    this.summary = summary;
    this.view = view;
    this.contract = contract;
    this.server = api.review(summary.id);
    this.places = new Map(contract.paragraphs.map((place) => [place.id, place]));
    // A review of some other contract must not be written into this one.
    const ours = app.linked.has(summary.id) || app.word?.fileName === summary.name;
    this.mirror = app.word && ours ? new Mirror(app.word, summary.id, contract) : null;
  }

  /** @param {string | null | undefined} paragraph */
  numberOf(paragraph) {
    return this.places.get(paragraph ?? "")?.number ?? "";
  }

  /** @param {Choice} choice */
  decide(choice) {
    return this.#inTurn(async () => {
      const { view, blocks, warnings } = await this.server.decide(choice);
      if (!view) throw new Error(blocks.map(({ message }) => message).join(" "));
      this.view = view;
      this.warnings.set(choice.item, warnings);
      if (this.mirror) await this.#reconcile([choice.item]);
      else this.contract = await this.server.contract();
    });
  }

  /** @param {string[]} afresh Items to apply even if they were taken out by hand. */
  apply(afresh = []) {
    return this.#inTurn(() => this.#reconcile(afresh));
  }

  /** Look at the document again, without writing to it. */
  compare() {
    return this.#inTurn(async () => {
      const compared = await this.mirror?.compare(this.view);
      if (compared) this.troubles = compared.troubles;
      return compared;
    });
  }

  /**
   * Inside Word, a download starts from the document as it is now.
   *
   * @param {string} kind
   */
  async link(kind) {
    const compared = kind === "report" ? undefined : await this.compare();
    const file = compared && withinLimit(this.app, compared.file);
    const link = await this.server.link(kind, file, compared?.pending, [...this.leftOut]);
    if (this.mirror && file) await this.#inTurn(() => this.#catchUp());
    return link;
  }

  /**
   * @param {string} paragraph
   * @param {string} [item] Whose new clause to prefer, if it added one after that paragraph.
   */
  async reveal(paragraph, item) {
    this.dispatchEvent(new CustomEvent("reveal", { detail: { paragraph, item } }));
    const { mirror } = this;
    if (!mirror) return;
    await this.#queue;
    if (!(await mirror.select(this.view, paragraph, item))) {
      throw new Error("That clause could not be found in the open document.");
    }
  }

  /** A download opens again each item whose change was rejected in Word. Its comment goes too. */
  async #catchUp() {
    const view = await this.server.view();
    if (!this.mirror || view.plan.length === this.view.plan.length) return;
    this.view = view;
    this.troubles = (await this.mirror.withdraw(view)).troubles;
  }

  /** @param {string[]} afresh */
  async #reconcile(afresh) {
    if (!this.mirror) return;
    this.hasWritten = true;
    try {
      this.troubles = (await this.mirror.reconcile(this.view, afresh)).troubles;
    } catch (error) {
      this.troubles = (await this.mirror.compare(this.view)).troubles;
      throw error;
    }
  }

  /**
   * One thing at a time: two rounds of writing at once could both find an edit missing.
   *
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#queue.then(work).finally(() => this.dispatchEvent(new Event("change")));
    this.#queue = done.catch(() => {});
    return done;
  }
}
