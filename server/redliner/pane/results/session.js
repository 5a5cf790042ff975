/**
 * An open review: all its state, and everything that changes it. It draws nothing, and it outlives
 * the screen, which draws it again on each "change".
 */

import { api, Unreachable } from "../api.js";
import { withinLimit } from "../files.js";
import { Mirror } from "../word/mirror.js";
import { withChanges, withMarked } from "./changes.js";
import { entriesOf, groupOf } from "./entries.js";

/** @import { App } from "../main.js" */
/** @import { Changes, Choice, Contract, Redraft, ReviewSummary, View } from "../shapes.js" */
/** @import { Trouble } from "../word/agreement.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Filter, Group } from "./entries.js" */

export class Session extends EventTarget {
  /** @type {Mirror | null} */
  mirror = null;
  /** @type {Map<string, Trouble>} */
  troubles = new Map();
  /** Whether this visit has tried to write the plan, as it now is, to the document. */
  hasWritten = false;
  /** @type {Set<string>} The keys of what downloads are to leave out. */
  leftOut = new Set();
  /** @type {Map<string, "offers" | "redraft" | Draft>} What each card shows in place of its buttons. */
  panels = new Map();
  /** @type {Set<Draft>} What was typed, and has been neither applied nor discarded. */
  unapplied = new Set();
  /** @type {{item: string, group: Group} | null} A settled card that keeps its place for now. */
  inHand = null;
  /** @type {Filter} */
  filter = { words: "", kind: "" };
  /** The one-off request being typed, and the paragraphs selected for it. */
  request = { text: "", paragraphs: /** @type {string[]} */ ([]) };
  /** @type {Map<string, {text: string, result?: Redraft}>} By item. */
  redrafts = new Map();
  /** Whether the contract has to be fetched again, since its clauses may have other numbers. */
  #isRenumbered = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * The review as the server now has it, with whatever was left half done on the last visit.
   *
   * @param {App} app
   * @param {ReviewSummary} summary
   */
  static async open(app, summary) {
    const server = api.review(summary.id);
    const known = app.sessions.get(summary.id);
    if (known) await known.#queue;
    const [view, contract] = await Promise.all([server.view(), server.contract()]);
    const session = known ?? new Session(app, summary, view, contract);
    Object.assign(session, { view, contract, hasWritten: false, inHand: null });
    // A review of some other contract must not be written into this one.
    const ours = app.linked.has(summary.id) || app.word?.fileName === summary.name;
    // The start screen found out whether Word hands over the file, unless it was passed by.
    if (ours && !app.linked.has(summary.id)) await app.word?.readFile();
    if (app.word && ours && !summary.documents.length)
      session.mirror ??= new Mirror(app.word, summary.id, contract);
    for (const [id, other] of app.sessions) if (!other.unapplied.size) app.sessions.delete(id);
    app.sessions.set(summary.id, session);
    return session;
  }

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
  }

  get entries() {
    return entriesOf(this.view.report, this.troubles);
  }

  /** @param {string | null | undefined} paragraph */
  numberOf(paragraph) {
    return this.places.get(paragraph ?? "")?.number ?? "";
  }

  /**
   * As `numberOf`, and in a deal with the file's name: "terms.docx, 4.2".
   *
   * @param {string | null | undefined} paragraph
   */
  labelOf(paragraph) {
    const name = this.places.get(paragraph ?? "")?.document;
    return [name, this.numberOf(paragraph)].filter(Boolean).join(", ");
  }

  /** @param {Partial<Filter>} filter */
  narrow(filter) {
    this.filter = { ...this.filter, ...filter };
    this.inHand = null;
    this.#changed();
  }

  /**
   * @param {string} item
   * @param {"offers" | "redraft" | Draft | null} panel A draft gives way to one that was typed for its purpose.
   */
  show(item, panel) {
    const typed = this.typedOn(item).find(
      ({ purpose }) => typeof panel === "object" && purpose === panel?.purpose,
    );
    if (panel) this.panels.set(item, typed ?? panel);
    else this.panels.delete(item);
    this.#changed();
  }

  /** @param {string} item */
  typedOn(item) {
    return [...this.unapplied].filter(({ choice }) => choice.item === item);
  }

  /**
   * Nothing is drawn again, since the editor already shows what was typed.
   *
   * @param {Draft} draft
   * @param {(draft: Draft) => void} change
   */
  revise(draft, change) {
    change(draft);
    this.unapplied.add(draft);
  }

  /** @param {Draft} draft */
  discard(draft) {
    this.unapplied.delete(draft);
    this.#changed();
  }

  /**
   * A card whose new wording or warnings have yet to be seen stays in hand.
   *
   * @param {Choice} choice
   * @param {Draft} [draft] The one that it was made from.
   */
  decide(choice, draft) {
    return this.#inTurn(async () => {
      const { item } = choice;
      const entry = this.entries.find((each) => each.item.id === item);
      const group = this.inHand?.item === item ? this.inHand.group : entry && groupOf(entry);
      const refusal = await this.#store(choice);
      if (refusal) throw new Error(refusal);
      if (draft) this.unapplied.delete(draft);
      const stays = draft || this.view.cards[item]?.warnings.length;
      this.inHand = stays && group ? { item, group } : null;
      await this.#follow([item]);
    });
  }

  /**
   * @param {Choice[]} choices
   * @returns {Promise<Map<string, string>>} why, for each item whose choice was refused
   */
  decideAll(choices) {
    return this.#inTurn(async () => {
      const refusals = new Map();
      this.inHand = null;
      for (const choice of choices) {
        const refusal = await this.#store(choice);
        if (refusal) refusals.set(choice.item, refusal);
      }
      await this.#follow(choices.map(({ item }) => item));
      return refusals;
    });
  }

  /**
   * Wait for more drafting, while other cards can still be decided, and then take it in.
   *
   * @template T
   * @param {Promise<T>} drafting
   */
  async takeIn(drafting) {
    const result = await drafting;
    await this.#inTurn(async () => {
      this.#take(await this.server.changes(this.view.version));
      this.inHand = null;
      await this.#follow([]);
    });
    return result;
  }

  /** @param {string[]} paragraphs Ids in the upload, or the keys of edits that add one. */
  select(paragraphs) {
    this.request.paragraphs = paragraphs;
    this.dispatchEvent(new Event("select"));
  }

  /** Take the selection from Word, if that is where the contract is. */
  async readSelection() {
    const { mirror } = this;
    if (!mirror) return;
    await this.#inTurn(async () => this.select(await mirror.selection(this.view)));
  }

  /** Catch up with decisions made elsewhere. Tells whether there were any. */
  refresh() {
    return this.#inTurn(() => this.#refresh());
  }

  /** @param {string[]} afresh Items to apply even if they were taken out by hand. */
  apply(afresh = []) {
    return this.#inTurn(() => this.#reconcile(afresh));
  }

  /** Look at the document again, without writing to it. */
  compare() {
    return this.#inTurn(() => this.#compare());
  }

  /**
   * Inside Word, a download starts from the document as it is now. `overtaken` says that the file
   * holds decisions which the cards did not show when it was asked for.
   *
   * @param {string} kind
   */
  link(kind) {
    return this.#inTurn(async () => {
      const wasBehind = await this.#refresh();
      const isDraft = kind === "with-changes" || kind === "clean";
      const compared = isDraft ? await this.#compare() : undefined;
      const file = compared && withinLimit(this.app, compared.file);
      const link = await this.server.link(kind, file, compared?.pending, [...this.leftOut]);
      const fellBehind = await this.#refresh();
      // A download takes back each change that was rejected in Word. Its comment goes too.
      if (fellBehind && file && this.mirror) {
        this.troubles = (await this.mirror.withdraw(this.view)).troubles;
      }
      return { ...link, overtaken: wasBehind || (fellBehind && !link.warnings.length) };
    });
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

  /**
   * @param {Choice} choice
   * @returns {Promise<string | undefined>} why it was refused, if it was
   */
  async #store(choice) {
    const deciding = this.server.decide(choice, this.view.version);
    const { changes, blocks } = await deciding.catch(async (error) => {
      // It may be only the reply that was lost.
      if (error instanceof Unreachable) await this.#refresh().catch(() => {});
      throw error;
    });
    if (!changes) return blocks.map(({ message }) => message).join(" ");
    this.#take(changes);
    this.panels.delete(choice.item);
    return undefined;
  }

  /** @param {string[]} items Those just decided. */
  async #follow(items) {
    if (this.mirror) await this.#reconcile(items);
    else await this.#renumber();
  }

  /** @param {Changes} changes */
  #take(changes) {
    this.view = withChanges(this.view, changes);
    if (changes.marked) this.contract = withMarked(this.contract, changes.marked);
    else this.#isRenumbered = true;
  }

  async #renumber() {
    if (this.#isRenumbered) this.contract = await this.server.contract();
    this.#isRenumbered = false;
  }

  async #refresh() {
    const changes = await this.server.changes(this.view.version);
    const isNews = changes.version !== this.view.version;
    if (isNews) this.#take(changes);
    if (!this.mirror) await this.#renumber();
    if (!isNews) return false;
    this.hasWritten = false;
    await this.#compare();
    return true;
  }

  async #compare() {
    const compared = await this.mirror?.compare(this.view);
    if (compared) this.troubles = compared.troubles;
    return compared;
  }

  /** @param {string[]} afresh */
  async #reconcile(afresh) {
    if (!this.mirror) return;
    this.hasWritten = true;
    try {
      this.troubles = (await this.mirror.reconcile(this.view, afresh)).troubles;
    } catch (error) {
      await this.#compare();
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
    const done = this.#queue.then(work).finally(() => this.#changed());
    this.#queue = done.catch(() => {});
    return done;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
