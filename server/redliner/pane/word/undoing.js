/** The tasks that take edits out of the document, except for what they share with those that stay. */

import { revisionsIn, revisionsOf } from "./revisions.js";
import { addedText } from "./splices.js";
import { bySite } from "./standings.js";

/** @import { Task } from "./adapter.js" */
/** @import { Paragraph } from "./draft.js" */
/** @import { Splice } from "./splices.js" */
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
    // Word simply removes a paragraph that its user inserted as a tracked change.
    if (leftover(standing, wanted).paragraph && state === "present" && paragraph?.original === "") {
      add({ kind: "delete", paragraph });
    }
  }
  for (const [{ paragraph, landed }, here] of bySite(unwanted)) {
    if (!paragraph || !landed) continue;
    const ids = new Set(here.flatMap((each) => leftover(each, wanted).splices.map(({ id }) => id)));
    const among = revisionsIn(paragraph);
    const groups = landed
      .filter(({ splice }) => ids.has(splice.id))
      .map((each) => revisionsOf(each, among));
    const revisions = groups.flatMap((group) => group ?? []);
    if (revisions.length === 1) revisions[0].joined = struckAround(paragraph, unwanted);
    if (revisions.length && groups.every(Boolean)) {
      add({ kind: "reject", paragraph, revisions, among });
    }
  }
  return [...tasks.values()];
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
