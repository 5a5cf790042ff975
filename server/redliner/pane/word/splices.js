/** Which word-level changes a paragraph already holds, told from its text alone. */

/** @import { PlannedEdit } from "../shapes.js" */

/**
 * @typedef {object} Splice
 * @property {string} id Equal for equal changes, whichever edit makes them.
 * @property {number} start In the uploaded paragraph, in JavaScript's UTF-16 units.
 * @property {string} deleted
 * @property {string} inserted
 *
 * @typedef {object} Landed
 * @property {Splice} splice
 * @property {number} at Where it starts in the paragraph as it is now.
 * @property {boolean} whole False when the new words are in but the old ones are not yet struck.
 */

/**
 * @param {PlannedEdit} planned
 * @param {string} uploaded The text of the edit's paragraph.
 * @returns {Splice[]}
 */
export function splicesOf({ edit, splices }, uploaded) {
  const changes = {
    replace: splices,
    delete_paragraph: [{ start: 0, deleted: uploaded, inserted: "" }],
    insert_after: [],
    comment: [],
  }[edit.op];
  return changes.map(({ start, deleted, inserted }) => ({
    id: JSON.stringify([start, deleted, inserted]),
    start: toUnits(uploaded, start),
    deleted,
    inserted,
  }));
}

/**
 * The paragraph that an edit adds, if any, with its quote marks in the contract's style.
 *
 * @param {PlannedEdit} planned
 */
export function addedText({ edit, splices }) {
  return edit.op === "insert_after" ? splices[0].inserted : "";
}

/**
 * The server counts code points, so an emoji is one there and two here.
 *
 * @param {string} text
 * @param {number} codePoints
 */
export function toUnits(text, codePoints) {
  return [...text].slice(0, codePoints).join("").length;
}

/**
 * The distinct splices in reading order. Those at one spot keep the order of the plan.
 *
 * @param {Splice[]} splices
 */
export function inOrder(splices) {
  return [...new Map(splices.map((splice) => [splice.id, splice])).values()].sort(
    (a, b) => a.start - b.start || a.deleted.length - b.deleted.length,
  );
}

/**
 * The splices that turn the uploaded text into the current text.
 *
 * @param {string} uploaded
 * @param {string} current
 * @param {Splice[]} splices In order. They may overlap, as a proposal and its fallback do.
 * @returns {Landed[] | null} null if none of them account for it, as when someone has typed there
 */
export function explain(uploaded, current, splices) {
  const deadEnds = new Set();

  /** @type {(next: number, from: number, reached: number) => Landed[] | null} */
  const walk = (next, from, reached) => {
    const splice = splices[next];
    if (!splice) return uploaded.slice(from) === current.slice(reached) ? [] : null;
    const state = `${next} ${from} ${reached}`;
    if (deadEnds.has(state)) return null;
    deadEnds.add(state);

    const at = reached + splice.start - from;
    if (splice.start >= from && holds(current, uploaded.slice(from, splice.start), reached)) {
      for (const whole of splice.deleted && splice.inserted ? [true, false] : [true]) {
        const text = whole ? splice.inserted : splice.deleted + splice.inserted;
        const end = splice.start + splice.deleted.length;
        const rest = holds(current, text, at) && walk(next + 1, end, at + text.length);
        if (rest) return [{ splice, at, whole }, ...rest];
      }
    }
    return walk(next + 1, from, reached);
  };
  return walk(0, 0, 0);
}

/**
 * Not `startsWith`: a library that office.js may load replaces it with one that takes no position.
 *
 * @param {string} text
 * @param {string} words
 * @param {number} at
 */
export function holds(text, words, at) {
  return text.slice(at, at + words.length) === words;
}

/**
 * By how many characters these landed splices have moved the text after them.
 *
 * @param {Landed[]} landed
 */
export function growth(landed) {
  return landed.reduce(
    (sum, { splice, whole }) => sum + splice.inserted.length - (whole ? splice.deleted.length : 0),
    0,
  );
}
