/** How each planned edit stands in the open document. */

import { bare, closest } from "./matching.js";
import { revisionsIn } from "./revisions.js";
import { Sites } from "./sites.js";
import { addedText, splicesOf } from "./splices.js";

/** @import { Contract, PlannedEdit, View } from "../shapes.js" */
/** @import { Draft, Paragraph } from "./draft.js" */
/** @import { Site } from "./sites.js" */
/** @import { Splice } from "./splices.js" */

/**
 * Where the paragraph reads as expected, an edit is `present`, `absent` or `partial`. Where someone
 * has typed in it, the edit is `reworded` if it left a trace there and `lost` if not.
 *
 * @typedef {"present" | "absent" | "partial" | "reworded" | "lost"} State
 *
 * @typedef {object} Standing
 * @property {PlannedEdit} planned
 * @property {Site} site
 * @property {Splice[]} splices
 * @property {State} state
 * @property {Paragraph | undefined} paragraph Where it is, which for a new paragraph is that one.
 * @property {Paragraph | undefined} commentHome Where its comment belongs.
 * @property {boolean} commented Whether its comment is there.
 *
 * @typedef {{sites: Sites, wanted: Standing[], unwanted: Standing[]}} Reading
 */

/**
 * @param {Draft} draft
 * @param {Contract} contract
 * @param {Pick<View, "plan" | "withdrawn">} view
 * @returns {Reading}
 */
export function survey(draft, { paragraphs, comments }, { plan, withdrawn }) {
  const sites = new Sites(draft, paragraphs, [...plan, ...withdrawn]);
  const stand = (/** @type {PlannedEdit} */ planned) => standingOf(planned, sites, comments);
  return { sites, wanted: plan.map(stand), unwanted: withdrawn.map(stand) };
}

/** @param {Standing[]} standings */
export function bySite(standings) {
  /** @type {Map<Site, Standing[]>} */
  const groups = new Map();
  for (const each of standings) groups.set(each.site, [...(groups.get(each.site) ?? []), each]);
  return groups;
}

/**
 * @param {PlannedEdit} planned
 * @param {Sites} sites
 * @param {Contract["comments"]} uploadedComments
 * @returns {Standing}
 */
function standingOf(planned, sites, uploadedComments) {
  const { edit } = planned;
  const site = sites.of(edit.paragraph);
  const splices = splicesOf(planned, site.place.text);
  const { state, paragraph } =
    edit.op === "insert_after"
      ? newParagraph(addedText(planned), site, sites)
      : { state: stateOf(splices, site, edit.op), paragraph: site.paragraph };

  // The same words may stand there from an earlier round. That comment is history, not ours.
  const same = (/** @type {string} */ text) => bare(text) === bare(edit.comment);
  const home = planned.thread ? threadHome(planned.thread.text, site, sites) : paragraph;
  const earlier = uploadedComments.filter(
    (each) => home === site.paragraph && each.paragraph === edit.paragraph && same(each.text),
  );
  const commented = Boolean(edit.comment && home?.comments.filter(same)[earlier.length]);
  const standing = { planned, site, splices, state, paragraph, commentHome: home, commented };
  if (edit.op !== "comment") return standing;
  return { ...standing, state: commented ? "present" : site.landed ? "absent" : "lost" };
}

/**
 * The paragraph that holds the comment which an edit replies to.
 *
 * @param {string} text
 * @param {Site} site
 * @param {Sites} sites
 */
function threadHome(text, site, sites) {
  return [site.paragraph, ...(sites.draft[site.place.story] ?? [])].find((paragraph) =>
    paragraph?.comments.some((comment) => bare(comment) === bare(text)),
  );
}

/**
 * @param {Splice[]} splices
 * @param {Site} site
 * @param {string} op
 * @returns {State}
 */
function stateOf(splices, { paragraph, landed, place }, op) {
  if (!paragraph) return "lost";
  if (!landed)
    return splices.some((splice) => leftTrace(splice, paragraph, place.text)) ? "reworded" : "lost";
  if (op === "delete_paragraph" && !place.text) return paragraph.markDeleted ? "present" : "absent";
  if (op === "delete_paragraph" && paragraph.text && paragraph.markDeleted) return "partial";

  const found = landed.filter(({ splice }) => splices.some(({ id }) => id === splice.id));
  if (!found.length) return "absent";
  return found.filter(({ whole }) => whole).length === splices.length ? "present" : "partial";
}

/**
 * @param {string} text
 * @param {Site} site
 * @param {Sites} sites
 * @returns {{state: State, paragraph: Paragraph | undefined}}
 */
function newParagraph(text, site, sites) {
  const story = sites.draft[site.place.story] ?? [];
  const added =
    site.landed && site.paragraph
      ? sites.addedAfter(site.paragraph)
      : story.filter((each) => !each.original);
  const same = added.find((each) => each.text === text);
  if (same) return { state: "present", paragraph: same };

  const known = new Set([...sites.newParagraphs, ...[...sites.places.values()].map((p) => p.text)]);
  const typedIn = closest(
    text,
    story.filter((each) => !each.original && each.text && !known.has(each.text)),
  );
  if (typedIn) return { state: "reworded", paragraph: typedIn };
  return { state: site.landed ? "absent" : "lost", paragraph: undefined };
}

/**
 * @param {Splice} splice
 * @param {Paragraph} paragraph
 * @param {string} uploaded
 */
function leftTrace({ deleted, inserted }, paragraph, uploaded) {
  const times = (/** @type {string} */ text, /** @type {string} */ words) =>
    text.split(words).length;
  const gained = !inserted || times(paragraph.text, inserted) > times(uploaded, inserted);
  const lost = !deleted || times(paragraph.text, deleted) < times(uploaded, deleted);
  // That is all that remains of a change which was accepted.
  if (gained && lost) return true;
  return revisionsIn(paragraph).some(({ type, text }) =>
    type === "Added" ? inserted && text.includes(inserted) : deleted && text === deleted,
  );
}
