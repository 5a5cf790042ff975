/** The tasks that bring edits into the document. */

import { needlesFor } from "./searching.js";
import { addedText, growth, inOrder } from "./splices.js";
import { bySite } from "./standings.js";

/** @import { Step, Task } from "./tasks.js" */
/** @import { Paragraph } from "./draft.js" */
/** @import { Site, Sites } from "./sites.js" */
/** @import { Splice } from "./splices.js" */
/** @import { Standing } from "./standings.js" */

const ANCHOR_LENGTH = 30;

/** A short heading that the clause runs on from, after any typed number. */
const RUN_IN = /^(?:\S*[\d.)]\s+)??(\p{Lu}[\p{L}-]*(?: [\p{L}-]+){0,7}[.:])\s+\S/u;

/**
 * @param {Standing[]} due
 * @param {Standing[]} wanted All that belong in the document, in the order of the plan.
 * @param {Sites} sites
 * @param {string} author
 * @returns {Task[]}
 */
export function writing(due, wanted, sites, author) {
  return [...bySite(due)].flatMap(([site, here]) => {
    const siblings = wanted.filter((each) => each.site === site && isOp(each, "insert_after"));
    const additions = here.filter((each) => isOp(each, "insert_after")).reverse();
    return [
      ...additions.map((standing) => addition(standing, siblings, sites)),
      ...rewriting(site, here, author),
    ];
  });
}

/**
 * @param {Standing} standing
 * @param {Standing[]} siblings
 * @param {Sites} sites
 * @returns {Task}
 */
function addition(standing, siblings, sites) {
  const { like, edit } = standing.planned;
  const text = addedText(standing.planned);
  const before = siblings.slice(0, siblings.indexOf(standing)).findLast((each) => each.paragraph);
  const paragraph = /** @type {Paragraph} */ (before?.paragraph ?? standing.site.paragraph);
  const model = sites.of(like ?? edit.paragraph).paragraph;
  return {
    kind: "insert",
    paragraph,
    text,
    like: model?.look === paragraph.look ? undefined : model,
    heading: model && RUN_IN.test(model.text) ? RUN_IN.exec(text)?.[1] : undefined,
    emphasis: model?.emphasis ?? {},
  };
}

/**
 * @param {Site} site
 * @param {Standing[]} here
 * @param {string} author
 * @returns {Task[]}
 */
function rewriting(site, here, author) {
  const { paragraph } = site;
  if (!paragraph) return [];
  if (here.some((each) => isOp(each, "delete_paragraph"))) {
    const erases = erasesHistory(paragraph, 0, paragraph.text.length, author);
    return erases ? [] : [{ kind: "delete", paragraph }];
  }
  const steps = inOrder(here.flatMap((each) => each.splices))
    .flatMap((splice) => stepFor(splice, site, paragraph, author) ?? [])
    .reverse();
  return steps.length ? [{ kind: "splice", paragraph, steps }] : [];
}

/**
 * @param {Splice} splice
 * @param {Site} site
 * @param {Paragraph} paragraph
 * @param {string} author
 * @returns {Step | undefined} nothing if it is done, or if Word cannot do it safely
 */
function stepFor(splice, site, paragraph, author) {
  const rank = (/** @type {Splice} */ { id }) => site.splices.findIndex((each) => each.id === id);
  const landed = site.landed ?? [];
  const begun = landed.find((each) => each.splice.id === splice.id);
  const start = splice.start + growth(landed.filter((each) => rank(each.splice) < rank(splice)));
  const end = start + splice.deleted.length;
  if (begun?.whole || paragraph.text.slice(start, end) !== splice.deleted) return undefined;

  // Striking a field's result would leave its code behind, and the words would come back.
  const strike = needlesFor(paragraph, start, end);
  if (strike.some((needle) => needle.inField)) return undefined;
  if (erasesHistory(paragraph, start, end, author)) return undefined;

  const insert = begun ? "" : splice.inserted;
  const left = strike.at(-1) ?? needlesFor(paragraph, start - ANCHOR_LENGTH, start).at(-1);
  if (left && !left.inField) return { insert, anchor: left, side: "After", strike };
  const right = needlesFor(paragraph, start, start + ANCHOR_LENGTH).at(0);
  if (paragraph.text && (!right || right.inField)) return undefined;
  return { insert, anchor: right, side: "Before", strike };
}

/**
 * Word does not track the deletion of its user's own earlier insertion: the words just vanish.
 *
 * @param {Paragraph} paragraph
 * @param {number} start
 * @param {number} end
 * @param {string} author
 */
function erasesHistory(paragraph, start, end, author) {
  let at = 0;
  return paragraph.pieces.some(({ text, inserted, deleted }) => {
    if (deleted) return false;
    at += text.length;
    return inserted?.author === author && Math.max(start, at - text.length) < Math.min(end, at);
  });
}

/**
 * @param {Standing} standing
 * @param {string} op
 */
function isOp(standing, op) {
  return standing.planned.edit.op === op;
}
