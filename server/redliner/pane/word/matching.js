/** Telling which of Word's objects is the thing that we read in the file. It never guesses. */

/** @import { Paragraph } from "./draft.js" */

/**
 * Where two lists should hold the same things in the same order, the target's counterpart.
 *
 * @template A, B
 * @param {A} target
 * @param {A[]} ours
 * @param {B[]} theirs
 * @returns {B | undefined} nothing if the lists differ in length
 */
export function counterpart(target, ours, theirs) {
  return ours.length === theirs.length ? theirs[ours.indexOf(target)] : undefined;
}

/**
 * Text without the marks, breaks and special hyphens that Word's API and the file spell differently.
 *
 * @param {string} text
 */
export function bare(text) {
  return text.replace(/[\p{Cc}\u00ad\u2011]/gu, "").replaceAll("\u00a0", " ");
}

/**
 * Word's object for a paragraph, whether or not this Word shows deletions in `text`.
 *
 * @template {{text: string}} T
 * @param {Paragraph} paragraph
 * @param {Paragraph[]} story
 * @param {T[]} shown
 */
export function shownAs(paragraph, story, shown) {
  for (const view of /** @type {const} */ (["marked", "text"])) {
    const text = bare(paragraph[view]);
    const match = counterpart(
      paragraph,
      story.filter((each) => bare(each[view]) === text),
      shown.filter((each) => bare(each.text) === text),
    );
    if (match) return match;
  }
  return undefined;
}

/**
 * The paragraph that shares most of its words with the text, if it shares over half.
 *
 * @param {string} text
 * @param {Paragraph[]} paragraphs
 */
export function closest(text, paragraphs) {
  const wordsOf = (/** @type {string} */ some) => new Set(some.match(/[\p{L}\p{N}]+/gu));
  const wanted = wordsOf(text);
  /** @type {Paragraph | undefined} */
  let best;
  let bestShare = 0.5;
  for (const paragraph of paragraphs) {
    const words = wordsOf(`${paragraph.original} ${paragraph.text}`);
    const shared = [...words].filter((word) => wanted.has(word)).length;
    const share = (2 * shared) / (wanted.size + words.size);
    if (share > bestShare) [best, bestShare] = [paragraph, share];
  }
  return best;
}
