/** Proofreading's notes, as the cards name them. */

/** @import { Report } from "../shapes.js" */

/** @type {Record<string, string>} */
export const NOTE_TITLES = {
  broken_reference: "Reference to no clause",
  wrong_heading: "Reference with the wrong heading",
  wrong_clause: "Reference to the wrong clause",
  wrong_party: "Same party on both sides",
  undefined_term: "Term not defined",
  swapped_term: "Not the defined term",
  unused_term: "Term not used",
  words_and_figures: "Words and figures differ",
  numbering: "Numbering",
  blank: "Blank",
  note_to_draft: "Note to draft",
};

/** @param {Report} report */
export function isOnlyProofread(report) {
  return !report.playbook_version;
}
