/** One item: where it is, what is wrong, what would change, and what can be done. */

import { badge, bullets, notice, whileBusy } from "../controls.js";
import { h } from "../dom.js";
import { choices } from "./choices.js";
import { changesWords, putsBack } from "./entries.js";
import { excerpt, quoted, redline, speech } from "./redline.js";
import { isRequest } from "./requests.js";
import { troubleNotice } from "./troubles.js";
import { difference } from "./wording.js";

/** @import { HiddenChange, Piece, PointResult, Round, TheirChange } from "../shapes.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */

const SHOWN_QUOTES = 2;

/**
 * @param {Session} session
 * @param {Entry} entry
 */
export function card(session, entry) {
  const { item, point, paragraph, thread, hidden = [], changes = [] } = entry;
  const { warnings, taken_back: withdrawn } = session.view.cards[item.id];
  const element = h(
    "article",
    {
      class: `card ${entry.outcome}`,
      "aria-label": entry.title,
      "data-item": item.id,
      tabIndex: -1,
    },
    heading(session, entry),
    flags(entry),
    h(
      "p",
      { class: item.decision ? "soft" : undefined },
      item.decision ? settled(entry, Boolean(withdrawn)) : entry.reason,
    ),
    point &&
      !item.decision &&
      !entry.reason.includes(point.note) &&
      h("p", { class: "soft" }, point.note),
    point?.ambiguity && question(point.ambiguity),
    thread && speech(thread.author, thread.text),
    hidden.map(comparison),
    changes.map((change) => labelled(`Changed by ${change.author}`, theirRedline(change))),
    words(session, entry),
    point &&
      h(
        "p",
        { class: "position" },
        h("strong", {}, isRequest(point) ? "You asked: " : "Playbook: "),
        point.position,
      ),
    point && point.history.length > 0 && negotiation(point.history, entry.outcome === "for_person"),
    warnings.map(({ message }) => notice("warning", h("p", {}, message))),
    point && sharing(session, point),
    item.undone?.undone &&
      notice("info", h("p", {}, "Rejected or undone in Word, so downloads leave it out.")),
    troubleNotice(session, item.id),
    choices(session, entry),
  );
  element.onclick = ({ target }) => {
    const own = /** @type {Element} */ (target);
    const elsewhere = !own.isConnected || own.closest("button:not(.title), summary, .panel");
    if (paragraph && !elsewhere && !getSelection()?.toString()) {
      whileBusy(element, () => session.reveal(paragraph, item.id));
    }
  };
  return element;
}

/**
 * @param {Session} session
 * @param {PointResult} point
 */
function sharing({ view }, { merged_with: ids }) {
  const titles = view.report.points.filter(({ id }) => ids.includes(id)).map((p) => `“${p.title}”`);
  const words = `Drafted as one change with ${titles.join(" and ")}. Alter this, and that comes back to you.`;
  return titles.length > 0 && h("p", { class: "soft" }, words);
}

/** @param {TheirChange} change */
export function theirRedline({ deleted, inserted }) {
  /** @type {Piece[]} */
  const pieces = [
    { kind: "deleted", text: deleted },
    { kind: "inserted", text: inserted },
  ];
  const worded = pieces.filter(({ text }) => text.trim());
  return worded.length ? excerpt(worded) : h("p", { class: "soft" }, "No words were changed.");
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
function heading(session, { title, paragraph, item }) {
  if (!paragraph) return h("h3", {}, h("span", { class: "title" }, title));
  const number = session.numberOf(paragraph);
  const isNew = [...item.edits, ...item.proposal].at(0)?.op === "insert_after";
  const spot = isNew ? (number ? `after ${number}` : "new") : number;
  const place = [session.places.get(paragraph)?.document, spot].filter(Boolean).join(", ");
  return h(
    "h3",
    {},
    h(
      "button",
      { type: "button", class: "title", title: "Show this clause" },
      h("span", {}, title),
      place && h("span", { class: "number" }, ` ${place}`),
    ),
  );
}

/** @param {Entry} entry */
function flags({ point, outcome, isConflict, hidden }) {
  const open = outcome === "for_person";
  const badges = [
    open && point?.priority === "high" && badge("High priority", "danger"),
    open && point && Boolean(hidden?.length) && badge("Hidden change", "danger"),
    open && isConflict && badge("Conflict", "warning"),
    open && point?.verdict && point.low_confidence && badge("Low confidence"),
    point?.disagreement && badge("Readings disagree", "warning"),
  ];
  return badges.some(Boolean) && h("p", { class: "badges" }, badges);
}

/**
 * @param {Entry} entry
 * @param {boolean} wasChanged
 */
function settled(entry, wasChanged) {
  const { decision, edits } = entry.item;
  if (!decision) return "";
  const done = {
    proposal: putsBack(entry) ? "Put back" : entry.isNote ? "Fixed" : "Proposal applied",
    fallback: `Fallback ${decision.fallback} chosen`,
    wording: changesWords(edits) ? "Worded" : "Comment added",
    leave: wasChanged ? "Withdrawn" : "Left as it is",
  };
  return `${done[decision.action]} by ${decision.by}.`;
}

/**
 * The change that was made; or else the one proposed; or else the clauses as they stand.
 *
 * @param {Session} session
 * @param {Entry} entry
 */
function words(session, { item, quotes, outcome, isConflict, isNote, hidden, changes }) {
  const { edits, proposal, taken_back: withdrawn } = session.view.cards[item.id];
  const waits = outcome === "for_person" || (isNote && !item.decision);
  const proposes = waits && changesWords(item.proposal) && !hidden?.length;
  const drawn = new Set(
    (proposes ? item.proposal : item.edits).flatMap(({ op, paragraph }) =>
      op === "replace" || op === "delete_paragraph" ? paragraph : [],
    ),
  );
  const shown = isConflict
    ? quotes
    : quotes
        .filter(() => !changesWords(item.edits) && !drawn.size && !hidden?.length && !withdrawn)
        .slice(0, SHOWN_QUOTES);
  const made = redline(edits, item.edits);
  return [
    ...shown.map((quote) => quoted(session, quote)),
    ...(made.length && (hidden?.length || changes?.length)
      ? [labelled("Our answer", ...made)]
      : made),
    proposes && labelled(isNote ? "Fix" : "Proposal", ...redline(proposal, item.proposal)),
    withdrawn &&
      labelled("What was withdrawn", ...redline(withdrawn.redline, withdrawn.decision.edits)),
  ];
}

/** @param {NonNullable<PointResult["ambiguity"]>} ambiguity */
function question({ readings, question: asked }) {
  return h(
    "div",
    { class: "stack question" },
    h("p", {}, h("strong", {}, asked)),
    readings.length > 0 && bullets(readings),
  );
}

/** @param {HiddenChange} change */
function comparison({ before, after }) {
  const { opening, removed, added, closing } = difference(before ?? "", after ?? "");
  /** @type {Piece[]} */
  const pieces = [
    { kind: "kept", text: opening.join("") },
    { kind: "deleted", text: removed },
    { kind: "inserted", text: added },
    { kind: "kept", text: closing.join("") },
  ];
  return labelled("Against the draft we sent", excerpt(pieces.filter(({ text }) => text)));
}

/**
 * @param {Round[]} rounds
 * @param {boolean} open
 */
function negotiation(rounds, open) {
  const line = (/** @type {string} */ who, /** @type {string} */ what) =>
    what && h("p", {}, h("strong", {}, `${who}: `), what);
  const steps = rounds.map(({ number, summary, asked, answered, fallback, chosen_by, conceded }) =>
    h(
      "li",
      { value: number ?? undefined },
      summary ? h("p", {}, summary) : [line("We", asked), line("They", answered)],
      fallback !== null &&
        h("p", { class: "soft" }, `Fallback ${fallback}, chosen by ${chosen_by}.`),
      conceded && h("p", { class: "soft" }, `Conceded${chosen_by ? ` by ${chosen_by}` : ""}.`),
    ),
  );
  return h(
    "details",
    { class: "rounds", open },
    h("summary", {}, "The negotiation so far"),
    h("ol", {}, steps),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement[]} content
 */
function labelled(label, ...content) {
  return h("div", { class: "labelled" }, h("p", { class: "label" }, label), content);
}
