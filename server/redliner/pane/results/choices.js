/** The ways to settle an item, at the foot of its card. */

import { actions, badge, button, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { editor } from "./editor.js";
import { changesWords, putsBack } from "./entries.js";
import { redline } from "./redline.js";
import { passagesOf } from "./wording.js";

/** @import { Choice, Edit, Marked, Offer } from "../shapes.js" */
/** @import { Start } from "./editor.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */
/** @import { Passage } from "./wording.js" */

export class Choices {
  element = h("div", { class: "choices" });

  /**
   * @param {Session} session
   * @param {Entry} entry
   */
  constructor(session, entry) {
    this.session = session;
    this.entry = entry;
    this.redlines = session.view.cards[entry.item.id];
    fill(this.element, this.#buttons());
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#show(this.#buttons());
    });
  }

  #buttons() {
    const { item, outcome, point, thread, paragraph } = this.entry;
    const open = outcome === "for_person";
    const live = outcome !== "no_change" || item.decision !== null;
    const look = open ? undefined : "quiet";
    const proposes = changesWords(item.proposal) && item.decision?.action !== "proposal";
    const asks = !changesWords(item.edits) && !proposes && (!point || point.ambiguity) && paragraph;
    const theirs = putsBack(this.entry);
    const comment = thread ? "Reply" : item.edits.length ? "Edit comment" : "Draft a comment";
    return actions(
      proposes &&
        button(
          item.undone ? "Apply again" : theirs ? "Put it back" : "Apply proposal",
          () => this.#settle({ action: "proposal" }),
          {
            look: look ?? "primary",
          },
        ),
      asks && button(comment, () => this.#edit(this.#commentStart()), { look: look ?? "primary" }),
      live && item.fallbacks.length > 0 && button("Use a fallback", () => this.#offers(), { look }),
      !thread && button("Edit wording", () => this.#edit(this.#wordingStart()), { look }),
      outcome !== "no_change" &&
        item.decision?.action !== "leave" &&
        button(
          item.edits.length ? "Withdraw" : theirs ? "Let it stand" : "Leave as is",
          () => this.#settle({ action: "leave" }),
          { look },
        ),
    );
  }

  #offers() {
    const back = button("Cancel", () => this.#show(this.#buttons()));
    const offers = this.entry.item.fallbacks.map((offer, index) =>
      this.#offer(offer, this.redlines.fallbacks[index]),
    );
    this.#show(h("div", { class: "stack panel" }, offers, actions(back)));
  }

  /**
   * @param {Offer} offer
   * @param {Marked[]} marked
   */
  #offer({ rank, position, approver, edits }, marked) {
    const { item, point } = this.entry;
    const choice = /** @type {const} */ ({ action: "fallback", fallback: rank });
    const write = () =>
      this.#edit({ ...this.#start(choice, edits, marked), guide: `Fallback ${rank}: ${position}` });
    return h(
      "div",
      { class: "stack offer" },
      h(
        "p",
        { class: "badges" },
        h("strong", {}, `Fallback ${rank}`),
        approver && badge(`Needs approval: ${approver}`, "warning"),
        point?.meets_fallback === rank && badge("The clause meets this"),
        point?.history.some((round) => round.fallback === rank) && badge("Offered before"),
      ),
      h("p", {}, position),
      redline(marked, edits),
      actions(
        edits.length > 0 &&
          item.decision?.fallback !== rank &&
          button(`Use fallback ${rank}`, () => this.#settle(choice), { look: "primary" }),
        button(`${edits.length ? "Edit" : "Write"} fallback ${rank}`, write),
      ),
    );
  }

  #wordingStart() {
    const { edits, proposal, decision } = this.entry.item;
    if (!edits.length) return this.#start({ action: "wording" }, proposal, this.redlines.proposal);
    // Polishing a fallback does not make it any less the fallback that was offered.
    const fallback = decision?.fallback;
    const action = fallback ? "fallback" : "wording";
    return this.#start({ action, fallback }, edits, this.redlines.edits);
  }

  /** @returns {Start} */
  #commentStart() {
    const start = this.#wordingStart();
    start.remark.comment ||= this.entry.point?.ambiguity?.question ?? "";
    return { ...start, passages: [] };
  }

  /**
   * @param {Omit<Choice, "item">} choice
   * @param {Edit[]} edits
   * @param {Marked[]} marked
   * @returns {Start}
   */
  #start(choice, edits, marked) {
    const { item, thread, quotes, paragraph } = this.entry;
    const drafted = passagesOf(edits, marked, this.session.places);
    const passages = drafted.length ? drafted : this.#untouched();
    const said = edits.find(({ comment }) => comment);
    /** @type {Edit} */
    const remark = {
      op: "comment",
      paragraph: paragraph ?? quotes[0]?.paragraph ?? passages[0].paragraph,
      old_text: "",
      new_text: "",
      comment: said?.comment ?? "",
      reply_to: said?.reply_to ?? (thread?.comment_id || null),
      ...(said?.op === "comment" ? said : {}),
    };
    return { choice: { ...choice, item: item.id }, passages, remark };
  }

  /**
   * With nothing drafted: the quoted clauses as they are, or else room for a new one.
   *
   * @returns {Passage[]}
   */
  #untouched() {
    const { quotes, paragraph, point } = this.entry;
    const { places, contract } = this.session;
    const ids = new Set([paragraph, ...quotes.map((quote) => quote.paragraph)]);
    const clauses = [...ids].flatMap((id) => places.get(id ?? "") ?? []).slice(0, 3);
    if (clauses.length && point?.verdict !== "missing") {
      return clauses.map(({ id, text }) => ({ paragraph: id, original: text, text }));
    }
    const body = contract.paragraphs.filter(({ story }) => story === "body");
    const last = body.findLast(({ number }) => number) ?? body[body.length - 1];
    return [{ paragraph: last.id, original: null, text: "" }];
  }

  /** @param {Start} start */
  #edit(start) {
    const close = () => this.#show(this.#buttons());
    this.#show(editor(this.session, start, (choice) => this.#settle(choice), close));
  }

  /** @param {Omit<Choice, "item">} choice */
  async #settle(choice) {
    const { item, title } = this.entry;
    await this.session.decide({ ...choice, item: item.id });
    const trouble = this.session.troubles.get(item.id);
    const left = item.edits.length ? "change withdrawn" : "left as it is";
    if (!trouble) toast(`${title}: ${choice.action === "leave" ? left : "applied"}`);
    if (this.element.isConnected) this.#show(this.#buttons());
    // What could not be taken out for sure is put under the lawyer's cursor.
    const stuck = trouble === "stuck" && item.edits.at(0);
    if (stuck) await this.session.reveal(stuck.paragraph, item.id);
  }

  /** @param {HTMLElement} content */
  #show(content) {
    fill(this.element, content);
    /** @type {HTMLElement | null} */ (content.querySelector("textarea, button"))?.focus();
  }
}
