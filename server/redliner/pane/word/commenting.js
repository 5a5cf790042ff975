/** The tasks that add comments and replies. */

import { needlesFor } from "./searching.js";
import { growth, toUnits } from "./splices.js";

/** @import { Task } from "./tasks.js" */
/** @import { Paragraph } from "./draft.js" */
/** @import { Standing } from "./standings.js" */

/**
 * @param {Standing[]} due
 * @returns {Task[]}
 */
export function commenting(due) {
  /** @type {Map<string, Task>} */
  const tasks = new Map();
  for (const standing of due) {
    const { commentHome: paragraph, planned } = standing;
    const { thread } = planned;
    const text = planned.edit.comment;
    if (!paragraph) continue;
    tasks.set(
      `${paragraph.story} ${paragraph.index} ${text}`,
      thread
        ? { kind: "reply", paragraph, text, thread }
        : { kind: "comment", paragraph, text, span: spanOf(standing, paragraph) },
    );
  }
  return [...tasks.values()];
}

/**
 * The words that a comment hangs on. With none, it hangs on the whole paragraph.
 *
 * @param {Standing} standing
 * @param {Paragraph} paragraph
 */
function spanOf({ planned, site, splices }, paragraph) {
  if (paragraph !== site.paragraph || !site.landed) return [];
  const [start, end] = [planned.start, planned.end].map((at) => toUnits(site.place.text, at));
  const own = site.landed.filter(({ splice }) => splices.some(({ id }) => id === splice.id));
  const others = site.landed.filter((each) => !own.includes(each));
  const before = (/** @type {number} */ at) => others.filter(({ splice }) => splice.start < at);
  const from = start + growth(before(start));
  const needles = needlesFor(paragraph, from, end + growth([...before(end), ...own]));
  return needles.length > 2 ? [needles[0], needles[needles.length - 1]] : needles;
}
