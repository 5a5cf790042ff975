/** Asking, once for each name, which side the people in a file are on. */

import { field, select } from "../controls.js";
import { h } from "../dom.js";
import { recall, remember } from "../memory.js";

/** @import { Preview } from "../shapes.js" */

const REMEMBERED_AUTHORS = 500;
/** What Word and metadata cleaners call anybody, so that an answer holds for one file only. */
const ANYBODY = new Set(["Author", "Unknown"]);

/** @type {[string, string][]} */
const SIDES = [
  ["", "Not sure"],
  ["ours", "Our side"],
  ["theirs", "The other side"],
];

/**
 * Those whose side is known are folded away, where a wrong answer can be put right.
 *
 * @param {Preview} preview
 * @param {string} user
 */
export function authorFields({ authors, ours, theirs }, user) {
  const remembered = new Map(/** @type {[string, string][]} */ (recall("authors", [])));
  const rows = authors
    .filter((name) => name !== user)
    .map((name) => {
      const inThisDeal = ours.includes(name) ? "ours" : theirs.includes(name) ? "theirs" : "";
      const known = inThisDeal || (remembered.get(name) ?? "");
      const side = select(SIDES, known);
      return { name, known, side, element: field(name, side) };
    });
  const elements = (/** @type {boolean} */ isKnown) =>
    rows.filter(({ known }) => Boolean(known) === isKnown).map(({ element }) => element);
  const [known, unknown] = [elements(true), elements(false)];
  const hint = "They have changes or comments in this file. A colleague’s are not countered.";
  return {
    fields: [
      unknown.length > 0 &&
        h(
          "section",
          { class: "stack", "aria-label": "Whose side are they on?" },
          h("strong", {}, "Whose side are they on?"),
          h("p", { class: "hint" }, hint),
          unknown,
        ),
      known.length > 0 &&
        h(
          "details",
          { class: "optional" },
          h("summary", {}, "Who is on which side"),
          h("div", { class: "stack" }, known),
        ),
    ],
    take() {
      for (const { name, side } of rows) {
        remembered.delete(name);
        if (side.value && !ANYBODY.has(name)) remembered.set(name, side.value);
      }
      remember("authors", [...remembered].slice(-REMEMBERED_AUTHORS));
      const on = (/** @type {string} */ wanted) =>
        rows.filter(({ side }) => side.value === wanted).map(({ name }) => name);
      return { ours: on("ours"), theirs: on("theirs") };
    },
  };
}
