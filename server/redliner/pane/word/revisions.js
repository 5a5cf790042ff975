/** Telling our own tracked changes from everyone else's, so that we reject no one else's. */

import { bare, counterpart } from "./matching.js";

/** @import { Paragraph } from "./draft.js" */
/** @import { Landed, Splice } from "./splices.js" */

/**
 * @typedef {object} Revision
 * @property {"Added" | "Deleted"} type
 * @property {string} author
 * @property {string} text
 * @property {number} at Where it starts in the paragraph's text.
 * @property {string} [joined] Its text together with that of the struck paragraphs around it.
 */

/**
 * A paragraph's tracked changes as Word groups them: a run of text with one author and time.
 *
 * @param {Paragraph} paragraph
 * @returns {Revision[]}
 */
export function revisionsIn(paragraph) {
  return [...grouped(paragraph, "Added"), ...grouped(paragraph, "Deleted")];
}

/**
 * The revisions that make up a landed splice and nothing more.
 *
 * @param {Landed} landed
 * @param {Revision[]} revisions
 * @returns {Revision[] | undefined} nothing if they were accepted, or have merged with others
 */
export function revisionsOf({ splice, at, whole }, revisions) {
  const start = whole ? at : at + splice.deleted.length;
  const end = start + splice.inserted.length;
  const there = revisions.filter(({ type, at: offset }) =>
    type === "Added" ? start <= offset && offset < end : whole && [start, end].includes(offset),
  );
  const says = (/** @type {Revision[]} */ some, /** @type {string} */ type) =>
    some.map((revision) => (revision.type === type ? revision.text : "")).join("");
  return there
    .map(({ author }) => there.filter((revision) => revision.author === author))
    .find(
      (some) =>
        says(some, "Added") === splice.inserted &&
        says(some, "Deleted") === (whole ? splice.deleted : ""),
    );
}

/**
 * The revisions that make up a splice, wherever it now lies in the paragraph.
 *
 * @param {Splice} splice
 * @param {Revision[]} revisions
 * @returns {Revision[] | undefined} nothing unless they read exactly as it does, in one place only
 */
export function onlyRevisionsOf(splice, revisions) {
  const type = splice.inserted ? "Added" : "Deleted";
  const places = revisions
    .filter((revision) => revision.type === type)
    .flatMap(({ at }) => {
      const own = revisionsOf({ splice, at, whole: true }, revisions);
      return own ? [own] : [];
    });
  return places.length === 1 ? places[0] : undefined;
}

/**
 * Word's object for a revision. Some versions give no text for a deletion; order decides then.
 *
 * @template {{type: string, author: string, text: string}} T
 * @param {Revision} revision
 * @param {Revision[]} revisions
 * @param {T[]} shown
 */
export function trackedAs(revision, revisions, shown) {
  const blind = shown.every((each) => each.type !== revision.type || !each.text);
  const alike = (/** @type {{type: string, author: string, text: string}} */ other) =>
    other.type === revision.type &&
    other.author === revision.author &&
    (blind ||
      [revision.text, revision.joined ?? revision.text].map(bare).includes(bare(other.text)));
  return counterpart(revision, revisions.filter(alike), shown.filter(alike));
}

/**
 * @param {Paragraph} paragraph
 * @param {Revision["type"]} type
 */
function grouped(paragraph, type) {
  /** @type {Revision[]} */
  const found = [];
  let at = 0;
  let open = "";
  for (const piece of paragraph.pieces) {
    const stamp = type === "Added" ? piece.inserted : piece.deleted;
    const group = stamp ? JSON.stringify(stamp) : "";
    if (stamp && group !== open) found.push({ type, author: stamp.author, text: "", at });
    if (stamp) found[found.length - 1].text += piece.text;
    open = group;
    if (!piece.deleted) at += piece.text.length;
  }
  return found;
}
