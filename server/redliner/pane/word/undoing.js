/** The tasks that take edits out of the document, except for what they share with those that stay. */

import { onlyRevisionsOf, revisionsIn, revisionsOf } from "./revisions.js";
import { needlesFor } from "./searching.js";
import { addedText, holds } from "./splices.js";
import { bySite } from "./standings.js";

/** @import { Task } from "./tasks.js" */
/** @import { Paragraph } from "./draft.js" */
/** @import { Landed, Splice } from "./splices.js" */
/** @import { Standing } from "./standings.js" */

/**
 * @param {Standing[]} unwanted
 * @param {Standing[]} wanted
 * @returns {Task[]}
 */
export function undoing(unwanted, wanted) {
  /** @type {Map<string, Task>} Several edits may ask for the same thing. It is done once. */
  const tasks = new Map();
  const add = (/** @type {Task} */ task, what = "") =>
    tasks.set(`${task.kind} ${task.paragraph.story} ${task.paragraph.index} ${what}`, task);

  for (const standing of unwanted) {
    const { commentHome: paragraph, planned } = standing;
    const text = planned.edit.comment;
    if (paragraph && leftover(standing, wanted).comment) {
      add({ kind: "uncomment", paragraph, text }, text);
    }
  }
  for (const standing of unwanted) {
    const { paragraph, state } = standing;

    if (leftover(standing, wanted).paragraph && state === "present" && paragraph?.original === "") {
      const among = revisionsIn(paragraph);
      add({ kind: "reject", paragraph, revisions: among, among, isOurs: true });
    }
  }
  for (const [{ paragraph, landed }, here] of bySite(unwanted)) {
    if (!paragraph) continue;
    if (!landed) {
      const task = rejectingAmidTyping(paragraph, here, wanted);
      if (task) add(task);
      continue;
    }
    const edits = here.map((standing) => {
      const { splices } = leftover(standing, wanted);
      return landed.filter(({ splice }) => splices.some(({ id }) => id === splice.id));
    });
    const task = rejecting(paragraph, edits, unwanted) ?? erasing(paragraph, edits.flat());
    if (task) add(task);
  }
  return [...tasks.values()];
}

/**
 * Reject each edit whose revisions can all be told for sure.
 *
 * @param {Paragraph} paragraph
 * @param {Landed[][]} edits
 * @param {Standing[]} unwanted
 * @returns {Task | undefined}
 */
function rejecting(paragraph, edits, unwanted) {
  const among = revisionsIn(paragraph);
  const sure = edits
    .map((edit) => edit.map((landed) => revisionsOf(landed, among)))
    .flatMap((groups) => (groups.every(Boolean) ? groups.flat() : []));
  const revisions = among.filter((revision) => sure.includes(revision));
  if (revisions.length === 1) revisions[0].joined = struckAround(paragraph, unwanted);
  return revisions.length ? { kind: "reject", paragraph, revisions, among } : undefined;
}

/**
 * In a paragraph that someone has typed in, an edit is told by its revisions alone.
 *
 * @param {Paragraph} paragraph
 * @param {Standing[]} unwanted
 * @param {Standing[]} wanted
 * @returns {Task | undefined}
 */
function rejectingAmidTyping(paragraph, unwanted, wanted) {
  const among = revisionsIn(paragraph);
  const sure = unwanted
    .map((standing) =>
      leftover(standing, wanted).splices.map((each) => onlyRevisionsOf(each, among)),
    )
    .flatMap((groups) => (groups.every(Boolean) ? groups.flat() : []));
  const revisions = among.filter((revision) => sure.includes(revision));
  return revisions.length ? { kind: "reject", paragraph, revisions, among } : undefined;
}

/**
 * Two sentences added side by side are one change to Word, so one of them is deleted instead.
 *
 * @param {Paragraph} paragraph
 * @param {Landed[]} landed
 * @returns {Task | undefined}
 */
function erasing(paragraph, landed) {
  const added = revisionsIn(paragraph).filter(({ type }) => type === "Added");
  const last = landed.findLast(
    ({ splice, at }) =>
      !splice.deleted &&
      added.some((each) => each.at <= at && holds(each.text, splice.inserted, at - each.at)),
  );
  if (!last) return undefined;
  const strike = needlesFor(paragraph, last.at, last.at + last.splice.inserted.length);
  return {
    kind: "splice",
    paragraph,
    steps: [{ insert: "", anchor: undefined, side: "After", strike }],
  };
}

/**
 * Word makes one change of neighbouring paragraphs that were struck together.
 *
 * @param {Paragraph} paragraph
 * @param {Standing[]} unwanted
 */
function struckAround({ story, index }, unwanted) {
  const struck = new Map(
    unwanted
      .filter((each) => each.planned.edit.op === "delete_paragraph" && each.state === "present")
      .flatMap(({ paragraph }) =>
        paragraph?.story === story ? [[paragraph.index, paragraph.marked]] : [],
      ),
  );
  if (!struck.has(index)) return undefined;
  let at = index;
  while (struck.has(at - 1)) at -= 1;
  let text = "";
  for (; struck.has(at); at += 1) text += struck.get(at);
  return text;
}

/**
 * What an unwanted edit still has in the document that no wanted edit asks for.
 *
 * @param {Standing} standing
 * @param {Standing[]} wanted
 */
export function leftover({ planned, site, splices, state, paragraph, commented }, wanted) {
  const here = wanted.filter((each) => each.site === site);
  const kept = new Set(here.flatMap((each) => each.splices.map(({ id }) => id)));
  const mayHold = (/** @type {Splice} */ { id }) =>
    site.landed ? site.landed.some(({ splice }) => splice.id === id) : state === "reworded";
  const sharing = here.filter((each) => each.paragraph === paragraph);
  return {
    splices: splices.filter((splice) => !kept.has(splice.id) && mayHold(splice)),
    paragraph:
      planned.edit.op === "insert_after" &&
      paragraph !== undefined &&
      !sharing.some((each) => addedText(each.planned) === addedText(planned)),
    comment:
      commented && !sharing.some((each) => each.planned.edit.comment === planned.edit.comment),
  };
}
