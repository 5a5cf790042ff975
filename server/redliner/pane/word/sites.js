/** Finding the paragraphs of the upload in the document as it is now, by text and neighbours. */

import { closest, counterpart } from "./matching.js";
import { addedText, explain, inOrder, splicesOf } from "./splices.js";

/** @import { Place, PlannedEdit } from "../shapes.js" */
/** @import { Draft, Paragraph } from "./draft.js" */
/** @import { Landed, Splice } from "./splices.js" */

/**
 * @typedef {object} Site
 * @property {Place} place
 * @property {Paragraph | undefined} paragraph The same paragraph, or else the one most like it.
 * @property {Splice[]} splices All that were ever planned for it.
 * @property {Landed[] | null} landed Null unless it reads as the upload plus some of those.
 */

export class Sites {
  /** @type {Map<string, Splice[]>} */
  #splices = new Map();
  /** @type {Map<string, Site>} */
  #found = new Map();

  /**
   * @param {Draft} draft
   * @param {Place[]} places Every paragraph of the upload.
   * @param {PlannedEdit[]} edits
   */
  constructor(draft, places, edits) {
    this.draft = draft;
    this.places = new Map(places.map((place) => [place.id, place]));
    this.newParagraphs = new Set(edits.map(addedText).filter(Boolean));
    for (const planned of edits) {
      const { id, text } = this.#place(planned.edit.paragraph);
      const known = this.#splices.get(id) ?? [];
      this.#splices.set(id, inOrder([...known, ...splicesOf(planned, text)]));
    }
  }

  /**
   * @param {string} id
   * @returns {Site}
   */
  of(id) {
    const site = this.#found.get(id) ?? this.#find(this.#place(id));
    this.#found.set(id, site);
    return site;
  }

  /**
   * The paragraphs after this one that were added as tracked changes, or that we planned to add.
   *
   * @param {Paragraph} paragraph
   */
  addedAfter(paragraph) {
    const later = (this.draft[paragraph.story] ?? []).slice(paragraph.index + 1);
    const end = later.findIndex((each) => each.original && !this.newParagraphs.has(each.text));
    return end < 0 ? later : later.slice(0, end);
  }

  /** @param {string} id */
  #place(id) {
    return /** @type {Place} */ (this.places.get(id));
  }

  /**
   * @param {Place} place
   * @returns {Site}
   */
  #find(place) {
    const story = this.draft[place.story] ?? [];
    const same = this.#same(place, story);
    return {
      place,
      paragraph: same ?? closest(place.text, story),
      splices: this.#splices.get(place.id) ?? [],
      landed: same ? this.#explain(place, same) : null,
    };
  }

  /**
   * @param {Place} place
   * @param {Paragraph[]} story
   */
  #same(place, story) {
    const uploaded = [...this.places.values()].filter((each) => each.story === place.story);
    const twins = uploaded.filter((each) => each.text === place.text);
    const texts = new Set(uploaded.map((each) => each.text));
    const edited = [...this.#splices.keys()].map((id) => this.#place(id));
    // The upload has neither our new paragraphs nor those that were struck before we came.
    const current = story.filter((each) =>
      each.markDeleted && !each.text
        ? edited.some((one) => one.text === each.marked || (one.text && this.#reads(one, each)))
        : texts.has(each.text) || !this.newParagraphs.has(each.text),
    );
    const candidates = current.filter((each) => this.#reads(place, each));
    if (twins.length === 1 && candidates.length === 1) return candidates[0];

    const uploadedNext = neighbours(uploaded);
    const currentNext = neighbours(current);
    for (const sides of [[-1, 1], [-1], [1]]) {
      const peers = twins.filter((twin) =>
        sides.every((side) => uploadedNext(twin, side)?.text === uploadedNext(place, side)?.text),
      );
      const fitting = current.filter((each) =>
        peers.some(
          (peer) =>
            this.#reads(peer, each) &&
            sides.every((side) => this.#reads(uploadedNext(peer, side), currentNext(each, side))),
        ),
      );
      const match = counterpart(place, peers, fitting);
      if (match && this.#reads(place, match)) return match;
    }
    return undefined;
  }

  /**
   * @param {Place | undefined} place
   * @param {Paragraph | undefined} paragraph
   */
  #reads(place, paragraph) {
    if (!place || !paragraph) return !place && !paragraph;
    // Struck paragraphs all read as empty, so they are told apart by what was struck.
    if (!paragraph.text && !holdsInOrder(paragraph.marked, place.text)) return false;
    return this.#explain(place, paragraph) !== null;
  }

  /**
   * @param {Place} place
   * @param {Paragraph} paragraph
   */
  #explain(place, paragraph) {
    return explain(place.text, paragraph.text, this.#splices.get(place.id) ?? []);
  }
}

/**
 * @template T
 * @param {T[]} list
 * @returns {(member: T, side: number) => T | undefined}
 */
function neighbours(list) {
  const ranks = new Map(list.map((member, rank) => [member, rank]));
  return (member, side) => list[(ranks.get(member) ?? Number.NaN) + side];
}

/**
 * @param {string} text
 * @param {string} characters
 */
function holdsInOrder(text, characters) {
  let at = 0;
  return [...characters].every((character) => {
    at = text.indexOf(character, at) + 1;
    return at > 0;
  });
}
