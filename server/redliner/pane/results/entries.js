/** Every kind of item in a report, in the one shape that a card draws. */

import { NOTE_TITLES } from "./notes.js";

/** @import * as shapes from "../shapes.js" */
/** @import { Trouble } from "../word/agreement.js" */

/**
 * @typedef {object} Entry
 * @property {shapes.Item} item
 * @property {string} title
 * @property {shapes.Item["outcome"]} outcome
 * @property {number} urgency Lower comes first.
 * @property {string} reason
 * @property {shapes.Quote[]} quotes
 * @property {string | undefined} paragraph Where a click on the card leads.
 * @property {shapes.PointResult} [point]
 * @property {shapes.TheirChange[]} [changes]
 * @property {shapes.HiddenChange[]} [hidden]
 * @property {shapes.TheirComment} [thread]
 * @property {boolean} [isConflict]
 * @property {boolean} [isNote]
 */

const URGENCY = {
  hidden: 0,
  high: 1,
  conflict: 2,
  theirs: 3,
  medium: 4,
  low: 5,
  risky: 6,
  note: 7,
};

/** @type {Record<string, string>} */
const CONFLICTS = {
  right_removed: "A right is given and taken away",
  two_values: "Two values for one thing",
  distant_trigger: "A duty is triggered elsewhere",
  two_senses: "One term, two meanings",
  underspecified: "Unclear which clause prevails",
};

/** @type {Record<string, string>} */
const HIDDEN = {
  edited: "They changed these words without tracking it.",
  added: "They added this without tracking it.",
  removed: "They removed this without tracking it.",
  reversed: "They undid a change of ours without tracking it.",
};

/**
 * A change of theirs that falls under a point is settled on that point's card. An item whose
 * withdrawn change is still in the document is not settled.
 *
 * @param {shapes.Report} report
 * @param {Map<string, Trouble>} troubles
 * @returns {Entry[]}
 */
export function entriesOf(report, troubles) {
  return everyEntry(report).map((each) =>
    troubles.get(each.item.id) === "stuck" ? { ...each, outcome: "for_person" } : each,
  );
}

/** @param {shapes.Report} report */
function everyEntry(report) {
  const under = (/** @type {string | null} */ id) =>
    report.their_changes.filter((change) => change.point === id);
  const hiddenUnder = (/** @type {string | null} */ id) =>
    report.hidden_changes.filter((change) => change.point === id);
  return [
    ...hiddenUnder(null).map((each) =>
      entry(each, "Hidden change", URGENCY.hidden, HIDDEN[each.kind], { hidden: [each] }),
    ),
    ...report.points.map((point) => pointEntry(point, under(point.id), hiddenUnder(point.id))),
    ...report.conflicts.map((each) =>
      entry(each, CONFLICTS[each.kind], URGENCY.conflict, each.statement, { isConflict: true }),
    ),
    ...under(null).map((change) =>
      entry(change, "Their change", URGENCY.theirs, change.reason, { changes: [change] }),
    ),
    ...report.their_comments.map((thread) =>
      entry(thread, "Their comment", URGENCY.theirs, "", { thread }),
    ),
    ...report.risky_clauses.map((each) =>
      entry(each, "Outside your playbook", URGENCY.risky, each.statement, {}),
    ),
    ...report.drafting_notes
      .filter(({ kind }) => kind !== "conflict")
      .map((note) =>
        entry(
          { ...note, quotes: [note.quote] },
          NOTE_TITLES[note.kind],
          URGENCY.note,
          note.statement,
          { isNote: true },
        ),
      ),
  ].sort((a, b) => a.urgency - b.urgency);
}

/**
 * @param {shapes.PointResult} point
 * @param {shapes.TheirChange[]} changes
 * @param {shapes.HiddenChange[]} hidden
 * @returns {Entry}
 */
function pointEntry(point, changes, hidden) {
  const waiting = changes.some(({ outcome }) => outcome === "for_person");
  const urgency = hidden.length ? URGENCY.hidden : URGENCY[point.priority];
  return entry(point, point.title, urgency, point.reason, {
    point,
    hidden,
    changes,
    outcome: waiting ? "for_person" : point.outcome,
  });
}

/**
 * @param {shapes.Item & {quotes?: shapes.Quote[], paragraph?: string | null}} item
 * @param {string} title
 * @param {number} urgency
 * @param {string} reason
 * @param {Partial<Entry>} particulars
 * @returns {Entry}
 */
function entry(item, title, urgency, reason, particulars) {
  const quotes = item.quotes ?? [];
  const leads = [...item.edits, item, ...item.proposal, ...quotes, ...(particulars.changes ?? [])];
  const paragraph = leads.find((each) => each.paragraph)?.paragraph ?? undefined;
  return { item, title, urgency, reason, quotes, paragraph, outcome: item.outcome, ...particulars };
}

/**
 * @typedef {ReturnType<typeof groupOf>} Group
 * @typedef {{words: string, kind: string}} Filter `kind` is a key of KINDS, or "".
 */

/** @type {Record<string, {label: string, has: (entry: Entry) => boolean}>} */
export const KINDS = {
  high: { label: "High priority", has: ({ point }) => point?.priority === "high" },
  medium: { label: "Medium priority", has: ({ point }) => point?.priority === "medium" },
  low: { label: "Low priority", has: ({ point }) => point?.priority === "low" },
  proposal: { label: "With a proposal", has: ({ item }) => changesWords(item.proposal) },
  theirs: {
    label: "From the other side",
    has: ({ changes, hidden, thread }) => Boolean(changes?.length || hidden?.length || thread),
  },
  outside: {
    label: "Outside the playbook",
    has: (entry) => !entry.point && !KINDS.theirs.has(entry),
  },
};

/**
 * @param {Entry} entry
 * @param {Filter} filter
 * @param {Map<string, shapes.Place>} places
 */
export function passes(entry, { words, kind }, places) {
  const { title, reason, quotes, point, thread, item } = entry;
  const place = places.get(entry.paragraph ?? "");
  const texts = [
    title,
    reason,
    point?.position,
    thread?.text,
    place?.document,
    place?.number,
    place?.text,
  ];
  texts.push(...quotes.map(({ text }) => text));
  texts.push(...[...item.edits, ...item.proposal].map(({ new_text }) => new_text));
  const all = texts.join(" ").toLowerCase();
  const wanted = words.toLowerCase().split(/\s+/);
  return (!kind || KINDS[kind].has(entry)) && wanted.every((word) => all.includes(word));
}

/**
 * Where a card is listed. Words that were read and found fine stand apart from silence.
 *
 * @param {Entry} entry
 */
export function groupOf({ outcome, point, isNote }) {
  if (isNote && outcome !== "for_person") return "notes";
  if (outcome !== "no_change" || !point || point.decision) return outcome;
  if (point.verdict === "meets") return "checked";
  const isSilent = point.verdict === "missing" || point.verdict === "not_covered";
  return isSilent && !point.history.length ? "not_found" : outcome;
}

/** @param {shapes.Edit[]} edits */
export function changesWords(edits) {
  return edits.some(({ op }) => op !== "comment");
}

/**
 * Whether the proposal restores words that the other side changed.
 *
 * @param {Entry} entry
 */
export function putsBack({ point, hidden, changes }) {
  const wasOurs = !point || point.history.some(({ asked }) => asked);
  return Boolean(hidden?.length || (changes?.length && wasOurs));
}
