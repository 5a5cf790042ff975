/** From a person's rewritten paragraphs to edits, and back. */

/** @import { Edit, Marked, Place } from "../shapes.js" */

/**
 * @typedef {object} Passage A paragraph in the editor.
 * @property {string} paragraph The one rewritten, or the one that a new paragraph follows.
 * @property {string | null} original Null for a new paragraph.
 * @property {string} text
 * @property {string | null} [like]
 */

/**
 * The paragraphs as these edits leave them.
 *
 * @param {Edit[]} edits
 * @param {Marked[]} marked
 * @param {Map<string, Place>} places
 * @returns {Passage[]}
 */
export function passagesOf(edits, marked, places) {
  const seen = new Set();
  return edits.flatMap(
    /** @returns {Passage[]} */ ({ op, paragraph, new_text, like }) => {
      if (op === "insert_after") return [{ paragraph, original: null, text: new_text, like }];
      if (op === "comment" || seen.has(paragraph)) return [];
      seen.add(paragraph);
      const pieces = marked.find((each) => each.paragraph === paragraph)?.pieces ?? [];
      const text = pieces.map((piece) => (piece.kind === "deleted" ? "" : piece.text)).join("");
      return [{ paragraph, original: places.get(paragraph)?.text ?? "", text }];
    },
  );
}

/**
 * Pressing Enter starts a new paragraph, unless the clause has line breaks of its own.
 *
 * @param {Passage} passage
 * @returns {Edit[]}
 */
export function editsOf({ paragraph, original, text, like }) {
  if (text === original) return [];
  const blank = { paragraph, old_text: "", new_text: "", comment: "" };
  const lines = (original?.includes("\n") ? [text] : text.split("\n")).filter((line) =>
    line.trim(),
  );
  /** @type {Edit[]} */
  const added = lines
    .slice(original === null ? 0 : 1)
    .map((line) => ({ ...blank, op: "insert_after", new_text: line.trim(), like }));
  if (original === null || lines[0] === original) return added;
  if (!lines.length) return [{ ...blank, op: "delete_paragraph" }];
  return [{ ...blank, op: "replace", ...narrowed(original, lines[0]) }, ...added];
}

/**
 * Two texts as what they open with, what differs, and what they close with, in whole words.
 *
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const [old, now] = [before, after].map((text) => text.match(/\s+|\S+/g) ?? []);
  const shorter = Math.min(old.length, now.length);
  let head = 0;
  while (head < shorter && old[head] === now[head]) head += 1;
  let tail = 0;
  while (tail < shorter - head && old.at(-1 - tail) === now.at(-1 - tail)) tail += 1;
  return {
    opening: old.slice(0, head),
    removed: old.slice(head, old.length - tail).join(""),
    added: now.slice(head, now.length - tail).join(""),
    closing: old.slice(old.length - tail),
  };
}

/**
 * The least that names the change, so that another point can still change the rest of the clause.
 *
 * @param {string} before
 * @param {string} after
 */
function narrowed(before, after) {
  const { opening, removed, added, closing } = difference(before, after);
  const letters = (/** @type {string} */ text) => text.replace(/[^\p{L}\p{N}]/gu, "");
  const all = letters(before);
  let [left, right] = ["", ""];
  const isUnique = () => {
    const words = letters(left + removed + right);
    return words !== "" && all.indexOf(words) === all.lastIndexOf(words);
  };
  while (!isUnique() && opening.length + closing.length > 0) {
    left = opening.splice(-2).join("") + left;
    right += closing.splice(0, 2).join("");
  }
  return { old_text: left + removed + right, new_text: left + added + right };
}
