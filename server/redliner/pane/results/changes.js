/** Bringing a view up to date from what has changed, which is all that the server sends. */

/** @import { Changes, Contract, Marked, PlannedEdit, View } from "../shapes.js" */

const ITEM_LISTS = /** @type {const} */ ([
  "points",
  "conflicts",
  "risky_clauses",
  "their_changes",
  "their_comments",
  "hidden_changes",
  "drafting_notes",
]);

/**
 * @param {View} view
 * @param {Changes} changes
 * @returns {View}
 */
export function withChanges(view, { version, report, cards, plan, withdrawn, edits }) {
  const lists = ITEM_LISTS.map((name) => {
    const items = [...view.report[name], ...report[name]];
    // A changed item keeps its place, and a new one comes last.
    return [name, [...new Map(items.map((item) => [item.id, item])).values()]];
  });
  const known = new Map(
    [...view.plan, ...view.withdrawn, ...edits].map((edit) => [edit.key, edit]),
  );
  const edit = (/** @type {string} */ key) => /** @type {PlannedEdit} */ (known.get(key));
  return {
    version,
    report: { ...report, ...Object.fromEntries(lists) },
    cards: { ...view.cards, ...cards },
    plan: plan.map(edit),
    withdrawn: withdrawn.map(edit),
  };
}

/**
 * @param {Contract} contract
 * @param {Marked[]} changed
 * @returns {Contract}
 */
export function withMarked(contract, changed) {
  const waiting = new Map(changed.toReversed().map(({ paragraph, pieces }) => [paragraph, pieces]));
  // New paragraphs have the id of the one that they follow, which comes first.
  const marked = contract.marked.map((each) => {
    const pieces = waiting.get(each.paragraph);
    waiting.delete(each.paragraph);
    return pieces ? { ...each, pieces } : each;
  });
  return { ...contract, marked };
}
