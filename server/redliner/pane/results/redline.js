/** Contract text on a card: redlines, quotes and comments. */

import { whileBusy } from "../controls.js";
import { h, icon } from "../dom.js";
import { shortened } from "../phrases.js";

/** @import { Edit, Marked, Piece, Quote } from "../shapes.js" */
/** @import { Session } from "./session.js" */

const CONTEXT = 70;
const QUOTE_LENGTH = 320;
const TAGS = /** @type {const} */ ({ deleted: "del", inserted: "ins" });

/** @param {Piece[]} pieces */
export function marks(pieces) {
  return pieces.map(({ kind, text }) => (kind === "kept" ? text : h(TAGS[kind], {}, text)));
}

/**
 * The changes, with just enough of the words around them.
 *
 * @param {Piece[]} pieces
 */
export function excerpt(pieces) {
  const trimmed = pieces.map((piece, index) => {
    const { kind, text } = piece;
    const head = index > 0 ? text.slice(0, CONTEXT).replace(/\s\S*$/, " ") : "";
    const tail = index < pieces.length - 1 ? text.slice(-CONTEXT).replace(/^\S*\s/, " ") : "";
    const worthIt = kind === "kept" && text.length > head.length + tail.length + CONTEXT / 2;
    return worthIt ? { kind, text: `${head}…${tail}` } : piece;
  });
  return h("p", { class: "clause", dir: "auto" }, marks(trimmed));
}

/**
 * @param {Marked[]} paragraphs
 * @param {Edit[]} edits
 */
export function redline(paragraphs, edits) {
  return [
    ...paragraphs.map(({ pieces }) => excerpt(pieces)),
    ...edits.filter(({ comment }) => comment).map(({ comment }) => speech("Our comment", comment)),
  ];
}

/**
 * @param {string} speaker
 * @param {string} text
 */
export function speech(speaker, text) {
  const words = h("span", { dir: "auto" }, h("strong", {}, `${speaker}: `), text);
  return h("p", { class: "speech" }, icon("comment"), words);
}

/**
 * A quote that leads to its clause.
 *
 * @param {Session} session
 * @param {Quote} quote
 */
export function quoted(session, { paragraph, text }) {
  const number = session.labelOf(paragraph);
  const element = h(
    "button",
    { type: "button", class: "clause", dir: "auto", title: "Show this clause" },
    number && h("span", { class: "number" }, `${number} `),
    shortened(text, QUOTE_LENGTH),
  );
  element.onclick = () => whileBusy(element, () => session.reveal(paragraph));
  return element;
}
