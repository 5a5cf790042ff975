/**
 * Word has no offsets: the only way to a few words is to search for them. A needle is a search
 * that Word can do, with the means to tell which of its hits is the one we mean.
 */

/** @import { Paragraph, Piece } from "./draft.js" */

/**
 * @typedef {object} Needle
 * @property {string} text
 * @property {string} query The text in the notation of Word's search.
 * @property {boolean} inField
 * @property {{hits: number, rank: number}[]} expected One for each way that Word might search.
 */

/** Word takes 255 characters, and escaping can double the length. Breaks go alone. */
const CHUNK = /[^\t\n]{1,120}|[\t\n]/gu;
const GAP = "\0";

/** @type {Record<string, string>} */
const CODES = { "^": "^^", "\t": "^t", "\n": "^l", "\u00a0": "^s", "\u2011": "^~" };

/**
 * Whether a search sees deleted text, skips it or is broken by it depends on the platform.
 *
 * @type {((text: string) => string)[]}
 */
const DELETED_AS = [(text) => text, () => "", () => GAP, (text) => GAP + text + GAP];

/**
 * Needles that together cover a span of the paragraph's text. None crosses a deletion, a note mark
 * or the edge of a field.
 *
 * @param {Paragraph} paragraph
 * @param {number} start
 * @param {number} end
 * @returns {Needle[]}
 */
export function needlesFor(paragraph, start, end) {
  return stretches(paragraph).flatMap((stretch) => {
    const from = Math.max(start, stretch.start);
    const inside = paragraph.text.slice(from, Math.min(end, stretch.end));
    return [...inside.matchAll(CHUNK)].map(({ 0: text, index }) => ({
      text,
      query: text.replace(/[\^\t\n\u00a0\u2011]/g, (character) => CODES[character]),
      inField: stretch.inField,
      expected: DELETED_AS.map((show) => expect(paragraph.pieces, show, text, from + index)),
    }));
  });
}

/**
 * The hit that the needle means, unless the hits leave any doubt.
 *
 * @template {{text: string}} T
 * @param {Needle} needle
 * @param {T[]} found
 */
export function chooseHit(needle, found) {
  // Word lets a straight quote mark find a curly one.
  const hits = found.filter((hit) => fromWord(hit.text) === needle.text);
  const fitting = needle.expected.filter((each) => each.hits === hits.length);
  const ranks = new Set(fitting.map((each) => each.rank));
  return ranks.size === 1 ? hits[fitting[0].rank] : undefined;
}

/** @param {string} text */
export function toWord(text) {
  return text.replaceAll("\n", "\v");
}

/** @param {string} text */
function fromWord(text) {
  return text.replaceAll("\v", "\n").replaceAll("\x1e", "\u2011").replaceAll("\x05", "");
}

/** @param {Paragraph} paragraph */
function stretches(paragraph) {
  const found = [{ start: 0, end: 0, inField: false }];
  for (const { text, deleted, inField } of paragraph.pieces) {
    const { end, inField: wasInField } = found[found.length - 1];
    if (deleted || !text || inField !== wasInField) found.push({ start: end, end, inField });
    if (!deleted) found[found.length - 1].end += text.length;
  }
  return found;
}

/**
 * @param {Piece[]} pieces
 * @param {(text: string) => string} showDeleted
 * @param {string} text
 * @param {number} offset
 */
function expect(pieces, showDeleted, text, offset) {
  let searched = "";
  let live = 0;
  let target = -1;
  for (const piece of pieces) {
    if (!piece.deleted && live <= offset) target = searched.length + offset - live;
    if (!piece.deleted) live += piece.text.length;
    searched += (piece.deleted ? showDeleted(piece.text) : piece.text) || (piece.text ? "" : GAP);
  }
  const starts = [];
  for (let at = searched.indexOf(text); at >= 0; at = searched.indexOf(text, at + text.length)) {
    starts.push(at);
  }
  return { hits: starts.length, rank: starts.indexOf(target) };
}
