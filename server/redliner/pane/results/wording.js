/** From a person's rewritten paragraphs to edits, and back. */

/** @import { Edit, Marked, Place } from "../shapes.js" */

/**
 * @typedef {object} Passage A paragraph in the editor.
 * @property {string} paragraph The one rewritten, or the one that a new paragraph follows.
 * @property {string | null} original Null for a new paragraph.
 * @property {string} text
 * @property {string | null} [like]
 * @property {boolean} [struck] Set only on one that the edits struck whole. `text` is then its own.
 * @property {boolean} [apart] A new one that does not move with those beside it.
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
      const original = places.get(paragraph)?.text ?? "";
      const passage = { paragraph, original, text };
      return [text.trim() ? passage : { ...passage, text: original, struck: true }];
    },
  );
}

/**
 * Pressing Enter starts a new paragraph, unless the clause has line breaks of its own. The line
 * that is most like the clause stays the clause, and so keeps its bookmarks.
 *
 * @param {Passage} passage
 * @param {Place[]} paragraphs The whole contract's.
 * @returns {Edit[]}
 */
export function editsOf({ paragraph, original, text, like, struck }, paragraphs) {
  if (text === original && !struck) return [];
  const blank = { paragraph, old_text: "", new_text: "", comment: "" };
  const lines = (original?.includes("\n") ? [text] : text.split("\n")).filter((line) =>
    line.trim(),
  );
  /** @type {(line: string) => Edit} */
  const below = (line) => ({ ...blank, op: "insert_after", new_text: line.trim(), like });
  if (original === null) return lines.map(below);
  if (struck || !lines.length) return [{ ...blank, op: "delete_paragraph" }];

  /** @type {(line: string) => Edit} */
  const above = (line) => ({
    ...below(line),
    paragraph: predecessor(paragraph, paragraphs),
    like: paragraph,
  });
  const likenesses = lines.map((line) => likeness(line, original));
  const own = likenesses.indexOf(Math.max(...likenesses));
  /** @type {Edit[]} */
  const reworded =
    lines[own] === original ? [] : [{ ...blank, op: "replace", ...narrowed(original, lines[own]) }];
  return [...lines.slice(0, own).map(above), ...reworded, ...lines.slice(own + 1).map(below)];
}

/**
 * Higher for a line that is more like the clause. Of a clause cut in two, the first half wins.
 *
 * @param {string} line
 * @param {string} clause
 */
function likeness(line, clause) {
  if (line === clause) return 2;
  if (clause.startsWith(line.trim())) return 1;
  const [these, those] = [line, clause].map((text) => new Set(text.toLowerCase().match(/\S+/g)));
  const shared = [...these].filter((word) => those.has(word)).length;
  return (2 * shared) / (these.size + those.size);
}

/**
 * The paragraph that a new one has to follow, to stand just above this one.
 *
 * @param {string} id
 * @param {Place[]} paragraphs
 */
function predecessor(id, paragraphs) {
  const at = paragraphs.findIndex((each) => each.id === id);
  const { story, cell, document } = paragraphs[at];
  const before = paragraphs
    .slice(0, at)
    .findLast((each) => each.story === story && each.document === document);
  if (story === "body" && before && String(before.cell) === String(cell)) return before.id;
  throw new Error(
    "There is no paragraph just above this one for a new one to follow. Put it below, or type it in Word.",
  );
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
