/** From the paragraphs that are selected in Word to what the server calls them. */

import { bare } from "./matching.js";

/** @import { Paragraph } from "./draft.js" */
/** @import { Reading } from "./standings.js" */

/**
 * A paragraph whose words stand twice in the document is left out, and so is one typed since.
 *
 * @param {string[]} texts
 * @param {Reading} reading
 * @returns {string[]} ids in the upload, or the keys of edits that add a paragraph
 */
export function selected(texts, reading) {
  const all = Object.values(reading.sites.draft).flatMap((story) => story ?? []);
  return texts.map(bare).flatMap((text) => {
    const alike = all.filter((each) => [each.text, each.marked].map(bare).includes(text));
    return (text.trim() && alike.length === 1 && nameOf(alike[0], reading)) || [];
  });
}

/**
 * @param {Paragraph} paragraph
 * @param {Reading} reading
 */
function nameOf(paragraph, { sites, wanted }) {
  const own = wanted.find((each) => each.paragraph === paragraph)?.planned;
  if (own?.edit.op === "insert_after") return own.key;
  const edited = new Set(wanted.map(({ site }) => site.place.id));
  const readings = [paragraph.text, paragraph.original];
  return [...sites.places.values()].find(
    ({ id, text }) =>
      (edited.has(id) || readings.includes(text)) && sites.of(id).paragraph === paragraph,
  )?.id;
}
