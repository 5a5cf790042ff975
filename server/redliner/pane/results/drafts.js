/** What the editor opens with, and the choice that it comes to. */

import { changesWords } from "./entries.js";
import { editsOf, passagesOf } from "./wording.js";

/** @import { Choice, Edit, Marked, Offer, Place, Redraft } from "../shapes.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */
/** @import { Passage } from "./wording.js" */

/**
 * @typedef {object} Draft
 * @property {string} purpose Such as "wording" or "fallback 2". A card has one draft for each.
 * @property {Choice} choice
 * @property {Passage[]} passages None for a comment alone.
 * @property {Edit} remark The comment, and where it goes if no words change.
 * @property {string} [guide] What the wording should achieve.
 */

const MOST_QUOTED = 3;

/**
 * From the change that stands; or else the one last withdrawn; or else the proposal.
 *
 * @param {Session} session
 * @param {Entry} entry
 */
export function wordingDraft(session, entry) {
  const { item } = entry;
  const card = session.view.cards[item.id];
  const withdrawn = card.taken_back;
  const [edits, marked, decision] = item.edits.length
    ? [item.edits, card.edits, item.decision]
    : withdrawn
      ? [withdrawn.decision.edits, withdrawn.redline, withdrawn.decision]
      : [item.proposal, card.proposal, null];
  // Polishing a fallback does not make it any less the fallback that was offered.
  const fallback = decision?.fallback;
  const choice = { item: item.id, fallback, action: fallback ? "fallback" : "wording" };
  return draft(session, entry, "wording", /** @type {Choice} */ (choice), edits, marked);
}

/**
 * @param {Session} session
 * @param {Entry} entry
 * @returns {Draft}
 */
export function commentDraft(session, entry) {
  const { item, point } = entry;
  const said = [item.edits, item.proposal].find((edits) => edits.length && !changesWords(edits));
  const choice = /** @type {const} */ ({ item: item.id, action: "wording" });
  const { remark } = draft(session, entry, "comment", choice, said ?? [], []);
  remark.comment ||= point?.ambiguity?.question ?? "";
  return { purpose: "comment", choice, passages: [], remark };
}

/**
 * @param {Session} session
 * @param {Entry} entry
 * @param {Offer} offer
 * @param {Marked[]} marked
 * @returns {Draft}
 */
export function fallbackDraft(session, entry, { rank, position, edits }, marked) {
  const choice = /** @type {const} */ ({ item: entry.item.id, action: "fallback", fallback: rank });
  const guide = `Fallback ${rank}: ${position}`;
  return { ...draft(session, entry, `fallback ${rank}`, choice, edits, marked), guide };
}

/**
 * @param {Session} session
 * @param {Entry} entry
 * @param {Redraft} redraft
 */
export function redraftDraft(session, entry, { edits, redline }) {
  const choice = /** @type {const} */ ({ item: entry.item.id, action: "wording" });
  return draft(session, entry, "redraft", choice, edits, redline);
}

/**
 * @param {Draft} draft
 * @param {Place[]} paragraphs
 * @returns {Choice}
 */
export function choiceOf({ choice, passages, remark }, paragraphs) {
  const edits = passages.flatMap((passage) => editsOf(passage, paragraphs));
  const comment = remark.comment.trim();
  if (!comment) return { ...choice, edits };
  if (!edits.length || remark.reply_to) {
    return { ...choice, edits: [...edits, { ...remark, comment }] };
  }
  return { ...choice, edits: [{ ...edits[0], comment }, ...edits.slice(1)] };
}

/**
 * Room for a new paragraph: after the last one in the editor, or else after the last clause.
 *
 * @param {Passage[]} passages
 * @param {Place[]} paragraphs
 * @returns {Passage}
 */
export function newPassage(passages, paragraphs) {
  const main = paragraphs[0].document;
  const body = paragraphs.filter(({ story, document }) => story === "body" && document === main);
  const last = body.findLast(({ number, cell }) => number && !cell) ?? body[body.length - 1];
  return {
    paragraph: passages.at(-1)?.paragraph ?? last.id,
    original: null,
    text: "",
    apart: true,
  };
}

/**
 * @param {Session} session
 * @param {Entry} entry
 * @param {string} purpose
 * @param {Choice} choice
 * @param {Edit[]} edits
 * @param {Marked[]} marked
 * @returns {Draft}
 */
function draft(session, entry, purpose, choice, edits, marked) {
  const drafted = passagesOf(edits, marked, session.places);
  // Whoever edits a clause that is struck whole means to keep it. The case for striking it goes.
  const revives = drafted.length > 0 && drafted.every(({ struck }) => struck);
  if (revives) for (const passage of drafted) passage.struck = false;
  const passages = drafted.length ? drafted : untouched(session, entry);
  const said = edits.find(({ comment }) => comment);
  /** @type {Edit} */
  const remark = {
    op: "comment",
    paragraph: entry.paragraph ?? passages[0].paragraph,
    old_text: "",
    new_text: "",
    reply_to: said?.reply_to ?? (entry.thread?.comment_id || null),
    ...(said?.op === "comment" ? said : {}),
    comment: (!revives && said?.comment) || "",
  };
  return { purpose, choice, passages, remark };
}

/**
 * With nothing drafted: the quoted clauses as they are, or else room for a new one.
 *
 * @param {Session} session
 * @param {Entry} entry
 * @returns {Passage[]}
 */
function untouched({ places, contract }, { quotes, paragraph, point }) {
  const ids = new Set([paragraph, ...quotes.map((quote) => quote.paragraph)]);
  const clauses = [...ids].flatMap((id) => places.get(id ?? "") ?? []).slice(0, MOST_QUOTED);
  if (!clauses.length || point?.verdict === "missing") return [newPassage([], contract.paragraphs)];
  return clauses.map(({ id, text }) => ({ paragraph: id, original: text, text }));
}
