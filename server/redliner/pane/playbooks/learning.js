/** Learning from past redlines and signed contracts: what could be added, for a person to accept. */

import { api } from "../api.js";
import { actions, bullets, button, checkbox, field, input, notice, toast } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { CONTRACT_FILES, dropZone } from "../files.js";
import { counted } from "../phrases.js";

/** @import { App } from "../main.js" */
/** @import { Learned, Lesson } from "../shapes.js" */

const KINDS = {
  example: "Example, to find the clause",
  wording: "Wording, to send",
  fallback: "Fallback",
  point: "New point",
};

/**
 * @param {App} app
 * @param {string} id
 */
export async function learningScreen(app, id) {
  const server = api.playbook(id);
  const { name, playbook } = await server.read();
  const address = `#/playbooks/${encodeURIComponent(id)}`;
  const [party, author] = [input(""), input("")];
  const result = h("div", { class: "stack roomy" });
  const words = {
    title: "Past redlines and signed contracts",
    hint: "Files with your tracked changes still in them, or as they were signed",
    label: "Choose files",
    accept: CONTRACT_FILES,
    multiple: true,
  };
  const accept = async (/** @type {Lesson[]} */ lessons) => {
    if (!lessons.length) throw new Error("Tick what you want to add.");
    await server.teach(lessons);
    location.hash = address;
    toast(`${counted(lessons.length, "addition")} saved`);
  };
  const worded = new Set(playbook.points.flatMap((point) => (point.wording ? point.id : [])));
  const upload = dropZone(app, words, async (...files) => {
    const learned = await server.lessons(files, party.value, author.value);
    fill(result, proposals(learned, worded, accept));
    result.querySelector("h2")?.focus();
  });
  return h(
    "div",
    { class: "page" },
    h("a", { class: "button quiet back", href: address }, icon("back"), name),
    h("h1", {}, "Learn from past deals"),
    h(
      "p",
      { class: "soft" },
      "Redliner proposes examples, wording, fallbacks and new points. It adds only what you " +
        "tick, without the names and sums of those deals, and keeps none of the files.",
    ),
    field("We are", party, "Your company’s name, or its role. Needed if the playbook has no side."),
    field("Our lawyer", author, "The name on your tracked changes, if a file has others’ too."),
    upload,
    result,
  );
}

/**
 * @param {Learned} learned
 * @param {Set<string>} worded The ids of the points that have wording now.
 * @param {(lessons: Lesson[]) => Promise<void>} accept
 */
function proposals({ lessons, read, left_out: leftOut }, worded, accept) {
  // What would shape the other side's reading is added only if a person ticks it.
  const ticked = new Set(lessons.filter(({ kind }) => kind === "example"));
  const row = (/** @type {Lesson} */ lesson) => {
    const { kind, point, text, sources } = lesson;
    const replaces = kind === "wording" && worded.has(point) ? ", in place of yours" : "";
    const wording = lesson.new?.wording;
    return h(
      "div",
      { class: "labelled" },
      checkbox(KINDS[kind] + replaces, ticked.has(lesson), (is) =>
        is ? ticked.add(lesson) : ticked.delete(lesson),
      ),
      h("p", { class: "clause", dir: "auto" }, text),
      wording && h("p", { class: "clause", dir: "auto" }, h("strong", {}, "Wording: "), wording),
      h("p", { class: "hint" }, `From ${sources.join(", ")}`),
    );
  };
  const groups = [...new Map(lessons.map(({ point, title }) => [point, title]))].map(
    ([id, title]) =>
      h(
        "div",
        { class: "stack roomy lessons", role: "group", "aria-label": title },
        h("h3", {}, title),
        lessons.filter(({ point }) => point === id).map(row),
      ),
  );
  const add = () => accept(lessons.filter((lesson) => ticked.has(lesson)));
  return [
    h(
      "h2",
      { tabIndex: -1 },
      `${counted(lessons.length, "proposal")} from ${counted(read.length, "file")}`,
    ),
    leftOut.length > 0 && notice("warning", bullets(leftOut)),
    lessons.length > 0 && h("div", { class: "rows" }, groups),
    lessons.length > 0 && actions(button("Add what is ticked", add, { look: "primary" })),
  ];
}
