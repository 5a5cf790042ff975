/**
 * Keeps the open document in step with a review's plan.
 *
 * Nothing is assumed from what Word answered. Every round of writing is followed by a fresh read of
 * the file, and the next round is worked out from that, so an insert that lands and then throws is
 * finished and not repeated.
 */

import { agreement, stuckEdits } from "./agreement.js";
import { commenting } from "./commenting.js";
import { readDraft } from "./draft.js";
import { Journal } from "./journal.js";
import { selected } from "./selection.js";
import { survey } from "./standings.js";
import { undoing } from "./undoing.js";
import { writing } from "./writing.js";

/** @import { Contract, View } from "../shapes.js" */
/** @import { WordHost } from "./adapter.js" */
/** @import { Task } from "./tasks.js" */
/** @import { Reading, Standing } from "./standings.js" */

export class Mirror {
  #word;
  #contract;
  #journal;

  /** @type {Reading} */
  #now;

  /**
   * @param {WordHost} word
   * @param {string} reviewId
   * @param {Contract} contract
   */
  constructor(word, reviewId, contract) {
    this.#word = word;
    this.#contract = contract;
    this.#journal = new Journal(reviewId);
    this.#now = survey({}, contract, { plan: [], withdrawn: [] });
  }

  /**
   * Compare without writing. Also gives the file that was compared.
   *
   * @param {View} view
   */
  async compare(view) {
    const file = await this.#read(view);
    return { file, ...agreement(this.#now, this.#journal) };
  }

  /**
   * Take out what was withdrawn and put in what is missing.
   *
   * @param {View} view
   * @param {string[]} afresh Items to apply even if they were taken out by hand.
   */
  async reconcile(view, afresh) {
    for (const { key, item } of view.plan) if (afresh.includes(item)) this.#journal.forget(key);
    await this.#read(view);
    await this.#withdraw(view);
    await this.#write(view);
    await this.#repeat(view, () => commenting(this.#owedComments()));
    return agreement(this.#now, this.#journal);
  }

  /**
   * Take out what was withdrawn, and put in nothing.
   *
   * @param {View} view
   */
  async withdraw(view) {
    await this.#read(view);
    await this.#withdraw(view);
    return agreement(this.#now, this.#journal);
  }

  /**
   * Select a paragraph of the upload or, given an item that added one after it, that one.
   *
   * @param {View} view
   * @param {string} id
   * @param {string} [item]
   * @returns {Promise<boolean>} whether it was found
   */
  async select(view, id, item) {
    const attempt = async () => {
      const { sites, wanted, unwanted } = this.#now;
      const own = [...wanted, ...unwanted].find(
        (each) => each.planned.item === item && each.site.place.id === id && each.paragraph,
      );
      const { paragraph } = own ?? sites.of(id);
      return paragraph ? this.#word.select(sites.draft, paragraph) : false;
    };
    if (await attempt()) return true;
    await this.#read(view);
    return attempt();
  }

  /**
   * The selected paragraphs, each by its id in the upload or the key of the edit that added it.
   *
   * @param {View} view
   */
  async selection(view) {
    const texts = await this.#word.selectedTexts();
    await this.#read(view);
    return selected(texts, this.#now);
  }

  /** @param {View} view */
  async #read(view) {
    const file = await this.#word.readFile();
    this.#now = survey(await readDraft(file), this.#contract, view);
    const stuck = stuckEdits(this.#now, this.#journal);
    for (const each of this.#now.wanted) this.#journal.note(each);
    for (const each of this.#now.unwanted) {
      if (!stuck.includes(each)) this.#journal.forget(each.planned.key);
    }
    this.#journal.save();
    return file;
  }

  /**
   * Do rounds of tasks until none is left or a round gets no further.
   *
   * @param {View} view
   * @param {(reading: Reading) => Task[]} next
   */
  async #repeat(view, next) {
    const seen = new Set();
    for (let tasks = next(this.#now); tasks.length; tasks = next(this.#now)) {
      const progress = JSON.stringify(
        [...this.#now.wanted, ...this.#now.unwanted].map(({ state, commented, site }) => [
          state,
          commented,
          site.landed,
        ]),
      );
      if (seen.has(progress)) return;
      seen.add(progress);
      await this.#word.perform(this.#now.sites.draft, tasks);
      await this.#read(view);
    }
  }

  /** @param {View} view */
  async #withdraw(view) {
    const before = this.#now.wanted;
    await this.#repeat(view, ({ unwanted, wanted }) => undoing(unwanted, wanted));
    // Where Word had joined a change that stays to one that went, both went: it is owed again.
    for (const [index, { planned, state, commented }] of this.#now.wanted.entries()) {
      const was = before[index];
      if ((was.state === "present" && state !== "present") || (was.commented && !commented)) {
        this.#journal.forget(planned.key);
      }
    }
  }

  /** @param {View} view */
  async #write(view) {
    const before = this.#now.wanted;
    const blocked = this.#blockedItems();
    const keys = new Set(
      before
        .filter((each) => isUnwritten(each) && this.#journal.owes(each))
        .flatMap(({ planned }) => (blocked.has(planned.item) ? [] : planned.key)),
    );
    const begun = () => this.#now.wanted.filter(({ planned }) => keys.has(planned.key));
    await this.#repeat(view, ({ wanted, sites }) =>
      writing(begun().filter(isUnwritten), wanted, sites, view.report.author),
    );

    for (const [index, standing] of this.#now.wanted.entries()) {
      const { planned, paragraph, state } = standing;
      const tracked = paragraph?.original === (before[index].paragraph?.original ?? "");
      if (keys.has(planned.key) && state === "present" && !tracked)
        this.#journal.noteUntracked(standing);
    }
    await this.#rollBack(view, begun);
    this.#journal.save();
  }

  /**
   * A point's edits land together or not at all.
   *
   * @param {View} view
   * @param {() => Standing[]} begun
   */
  async #rollBack(view, begun) {
    const unfinished = begun().filter(({ state }) => state !== "present");
    const failed = new Set(unfinished.map(({ planned }) => planned.item));
    const doomed = () => begun().filter(({ planned }) => failed.has(planned.item));
    await this.#repeat(view, ({ wanted }) => {
      const going = doomed();
      const staying = wanted.filter((each) => !going.includes(each));
      return undoing(going, staying);
    });
    for (const { planned, state } of doomed()) {
      if (state === "absent") this.#journal.forget(planned.key);
    }
  }

  /** Items with an edit out of reach, or an earlier version in the way. */
  #blockedItems() {
    const lost = this.#now.wanted.filter(
      (each) => each.state === "lost" && this.#journal.owes(each),
    );
    const blocked = [...lost, ...stuckEdits(this.#now, this.#journal)];
    return new Set(blocked.map(({ planned }) => planned.item));
  }

  /** A comment goes in only once all the words that it speaks of are in. */
  #owedComments() {
    const { wanted } = this.#now;
    const waiting = this.#blockedItems();
    for (const { planned } of wanted.filter(isUnwritten)) waiting.add(planned.item);
    return wanted.filter(
      (each) => !waiting.has(each.planned.item) && this.#journal.owesComment(each),
    );
  }
}

/** @param {Standing} standing */
function isUnwritten({ planned, state }) {
  return planned.edit.op !== "comment" && (state === "absent" || state === "partial");
}
