/** How far the open document agrees with the plan. */

import { leftover } from "./undoing.js";

/** @import { Journal } from "./journal.js" */
/** @import { Reading, Standing } from "./standings.js" */

/**
 * What is amiss with an item, worst first:
 *
 * - `untracked`: Word changed the words without tracking them.
 * - `stuck`: a change that is no longer wanted, or half of one, is still there.
 * - `moved-on`: its changes are not there, because the clause no longer reads as it did.
 * - `unapplied`: they are not there, though the clause is as it was.
 * - `undone`: they were there, and someone took them out.
 * - `uncommented`: the words are there, but Word refused the comment.
 * - `misnumbered`: a new paragraph did not take the style or the list that it should have.
 * - `reworded`: someone has typed in the clause since they went in.
 */
const TROUBLES = /** @type {const} */ ([
  "untracked",
  "stuck",
  "moved-on",
  "unapplied",
  "undone",
  "uncommented",
  "misnumbered",
  "reworded",
]);

/**
 * @typedef {(typeof TROUBLES)[number]} Trouble
 *
 * @typedef {object} Agreement
 * @property {Map<string, Trouble>} troubles The worst of each item's.
 * @property {string[]} pending The keys of the edits that a download still has to add.
 */

/**
 * @param {Reading} reading
 * @param {Journal} journal
 * @returns {Agreement}
 */
export function agreement(reading, journal) {
  const stuck = new Set(stuckEdits(reading, journal).map(({ planned }) => planned.item));
  /** @type {Map<string, Trouble>} */
  const troubles = new Map([...stuck].map((item) => [item, "stuck"]));
  for (const standing of reading.wanted) {
    const { item } = standing.planned;
    const own = troubleWith(standing, reading, journal);
    const worst = TROUBLES.find((each) => each === own || each === troubles.get(item));
    if (worst) troubles.set(item, worst);
  }
  const pending = reading.wanted
    .filter((each) => ["absent", "lost"].includes(each.state) && journal.owes(each))
    .filter(({ planned }) => !stuck.has(planned.item));
  return { troubles, pending: pending.map(({ planned }) => planned.key) };
}

/**
 * Withdrawn edits that are still in the document.
 *
 * @param {Reading} reading
 * @param {Journal} journal
 */
export function stuckEdits({ wanted, unwanted }, journal) {
  return unwanted.filter((standing) => {
    const { state, planned } = standing;
    if (state === "reworded" && journal.owes(standing)) return false;
    if (state === "lost" && planned.edit.op === "delete_paragraph") return !journal.owes(standing);
    const { splices, paragraph, comment } = leftover(standing, wanted);
    return splices.length > 0 || paragraph || comment;
  });
}

/**
 * @param {Standing} standing
 * @param {Reading} reading
 * @param {Journal} journal
 * @returns {Trouble | undefined}
 */
function troubleWith(standing, { sites }, journal) {
  const { state, site, planned } = standing;
  if (state === "present" && journal.isUntracked(standing)) return "untracked";
  if (state === "present" && journal.owesComment(standing)) return "uncommented";
  if (state === "present") {
    const model = planned.like ? sites.of(planned.like).paragraph : undefined;
    return model && model.outline !== standing.paragraph?.outline ? "misnumbered" : undefined;
  }
  if (state === "reworded") return "reworded";
  if (journal.owes(standing)) {
    if (state === "partial") return "stuck";
    return state === "lost" && sites.draft[site.place.story] ? "moved-on" : "unapplied";
  }
  // A struck paragraph that is gone altogether has been accepted.
  if (state === "lost" && planned.edit.op === "delete_paragraph") return undefined;
  return state === "absent" ? "undone" : "reworded";
}
