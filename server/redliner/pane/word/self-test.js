/**
 * Tries each thing that the pane asks of Word, with the code that a review uses, and judges it by
 * reading the file back. The report holds no words of any document but the sample.
 */

import { Bench, demand, Unexpected } from "./bench.js";
import { bare } from "./matching.js";
import { needlesFor } from "./searching.js";

/** @import { WordHost } from "./adapter.js" */

/** @typedef {[name: string, attempt: (bench: Bench) => Promise<unknown>]} Check */

const COMMENT = "Are they?";
const REPLY = "They are.";

/** @type {Check[]} In order: some take out what an earlier one put in. */
const CHECKS = [
  ["Replace the second of two like words", (bench) => bench.replace("Price", "ten", "six")],
  ["Edit beside a tracked deletion", (bench) => bench.replace("Price", "pears", "limes")],
  ["Reject changed words", (bench) => bench.reject("Price")],
  [
    "Find a caret, tab, quotes, hard space, line break and hard hyphen",
    (bench) => bench.replace("Marks", "a^b\t“c”\u00a0d\ne\u2011f", "none"),
  ],
  ["Write a line break", (bench) => bench.replace("Address", "Lane", "Lane\nKent")],
  ["Edit in a table", (bench) => bench.replace("Cell", "ten", "six")],
  ["Edit in a footnote", (bench) => bench.replace("Footnote", "ten", "six")],
  [
    "Add a paragraph with a bold heading",
    async (bench) => {
      const added = await bench.insert("Address", "Added. Fruit is fresh.", { heading: "Added." });
      demand(added.emphasis.bold, "the heading does not stand out");
    },
  ],
  ["Reject a new paragraph", (bench) => rejectNew(bench, "Added")],
  [
    "Number a new paragraph like another",
    async (bench) => {
      const added = await bench.insert("Plain", "Listed too.", { like: bench.get("Numbered") });
      demand(added.outline === bench.get("Numbered").outline, "it has another style or list");
    },
  ],
  ["Add a paragraph before a table, and reject it", (bench) => addAndReject(bench, "Table")],
  ["Add a paragraph at the end of a cell, and reject it", (bench) => addAndReject(bench, "Cell")],
  [
    "Strike a paragraph",
    async (bench) => {
      await bench.perform({ kind: "delete", paragraph: bench.get("Struck") });
      const { text, markDeleted } = bench.get("Struck");
      demand(!text && markDeleted, "its words or its paragraph mark still stand");
    },
  ],
  [
    "Reject a struck paragraph",
    async (bench) => {
      await bench.reject("Struck");
      demand(!bench.get("Struck").markDeleted, "its paragraph mark is still struck");
    },
  ],
  [
    "Comment on words",
    async (bench) => {
      const paragraph = bench.get("Discussed");
      const span = [...needlesFor(paragraph, 0, 9), ...needlesFor(paragraph, 11, 18)];
      await bench.perform({ kind: "comment", paragraph, text: COMMENT, span });
      demand(bench.get("Discussed").comments.includes(COMMENT), "the comment is not there");
    },
  ],
  [
    "Reply to a comment",
    async (bench) => {
      const thread = { author: bench.author, text: COMMENT };
      await bench.perform({
        kind: "reply",
        paragraph: bench.get("Discussed"),
        text: REPLY,
        thread,
      });
      demand(bench.get("Discussed").comments.includes(REPLY), "the reply is not there");
    },
  ],
  [
    "Delete a reply and a comment",
    async (bench) => {
      demand(bench.get("Discussed").comments.length, "there was no comment to delete");
      for (const text of [REPLY, COMMENT]) {
        await bench.perform({ kind: "uncomment", paragraph: bench.get("Discussed"), text });
      }
      demand(!bench.get("Discussed").comments.length, "one is still there");
    },
  ],
  [
    "Select a paragraph, and read the selection",
    async (bench) => {
      const paragraph = bench.get("Noted");
      demand(await bench.word.select(bench.draft, paragraph), "it was not found");
      const [selected] = await bench.word.selectedTexts();
      demand(bare(selected ?? "") === paragraph.text, "something else is selected");
    },
  ],
  [
    "Leave Track Changes as it was",
    async ({ word }) => demand(!(await word.isTracking()), "it was left on"),
  ],
];

/**
 * Gives a line for each check as it ends. Refuses a document that is not blank.
 *
 * @param {WordHost} word
 * @param {string} sample
 */
export async function* selfTest(word, sample) {
  const bench = new Bench(word);
  const reading = await outcome(bench, ["Hand over the file", () => bench.read()]);
  if (bench.paragraphs.some(({ pieces }) => pieces.length)) {
    throw new Error("This document is not blank. Open a new one, and run the test there.");
  }
  yield reading.line;
  if (!reading.passed) return;
  const filling = await outcome(bench, ["Take the sample text", () => fill(bench, sample)]);
  yield filling.line;
  if (!filling.passed) return;
  for (const check of CHECKS) yield (await outcome(bench, check)).line;
}

/**
 * @param {Bench} bench
 * @param {Check} check
 */
async function outcome(bench, [name, attempt]) {
  const { refusals } = bench.word;
  refusals.clear();
  const codes = () => (refusals.size ? ` (Word answered ${[...refusals].join(", ")})` : "");
  try {
    await attempt(bench);
    return { passed: true, line: `PASS ${name}${codes()}` };
  } catch (error) {
    // Word's own messages can hold a path, so only their codes are given.
    const { code, name: kind } = Object(error);
    const why = error instanceof Unexpected ? error.message : `error ${code ?? kind}`;
    return { passed: false, line: `FAIL ${name}: ${why}${codes()}` };
  }
}

/**
 * @param {Bench} bench
 * @param {string} sample
 */
async function fill(bench, sample) {
  await bench.word.fillWith(sample);
  await bench.read();
  demand(bench.get("Price").original, "it went in as a tracked change");
}

/**
 * @param {Bench} bench
 * @param {string} name
 */
async function rejectNew(bench, name) {
  const count = bench.paragraphs.length;
  await bench.reject(name, true);
  demand(bench.paragraphs.length === count - 1, "an empty paragraph was left");
}

/**
 * @param {Bench} bench
 * @param {string} name Of the paragraph that the new one follows.
 */
async function addAndReject(bench, name) {
  await bench.insert(name, `After ${name}.`);
  await rejectNew(bench, `After ${name}`);
}
