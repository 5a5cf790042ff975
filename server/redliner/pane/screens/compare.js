/** A blackline: of any two drafts, or of a later round and an earlier draft. */

import { api } from "../api.js";
import { actions, bullets, button, confirmed, notice, toast, whileBusy } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { CONTRACT_FILES, dropZone, save, withinLimit } from "../files.js";
import { recall } from "../memory.js";
import { excerpt } from "../results/redline.js";

/** @import { App } from "../main.js" */
/** @import { Comparison, ReviewSummary } from "../shapes.js" */

/** @typedef {File | "open" | null} Draft "open" is the document in Word, as it then stands. */

const SINCE = { "our-last": "Since our last draft", "their-first": "Since their first" };
const ROLES = ["Earlier draft", "Later draft"];
/** A link lasts five minutes. */
const FRESH_MS = 240_000;

/** @param {App} app */
export async function compareScreen(app) {
  /** @type {Draft[]} */
  const drafts = [null, app.word ? "open" : null];
  const slots = h("div", { class: "stack" });
  const result = h("div", { class: "stack", "aria-live": "polite", tabIndex: -1 });

  const read = async (/** @type {Draft} */ draft) =>
    draft instanceof File ? draft : app.word ? withinLimit(app, await app.word.readFile()) : "";
  const ask = async () => {
    const [old, later] = await Promise.all(drafts.map(read));
    return api.compare({ old, new: later, author: recall("author", "") });
  };
  /** @param {Draft[]} chosen */
  const choose = async (chosen) => {
    drafts.splice(0, 2, ...chosen);
    const swap = button("Swap", () => choose([drafts[1], drafts[0]]), { look: "quiet" });
    fill(slots, drafts.map(slot), drafts.some(Boolean) && actions(swap));
    if (!drafts.every(Boolean)) return fill(result);
    const working = h("progress", { "aria-label": "Comparing" });
    fill(result, working);
    await whileBusy(working, async () => {
      const comparison = await ask();
      // Another draft may have been chosen meanwhile.
      if (working.isConnected) fill(result, blackline(app, comparison, ask));
    });
    working.remove();
    result.focus();
  };
  /** @type {(draft: Draft, index: number) => HTMLElement} */
  const slot = (draft, index) =>
    draftSlot(app, ROLES[index], draft, (file) =>
      choose(index ? [drafts[0], file] : [file, drafts[1]]),
    );

  await choose([...drafts]);
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Compare two drafts"),
    h("p", { class: "soft" }, "Every difference becomes a tracked change in a new Word file."),
    slots,
    result,
  );
}

/**
 * @param {App} app
 * @param {string} path A review's id and a key of `SINCE`, with a slash between.
 */
export async function roundCompareScreen(app, path) {
  const [id, since] = /** @type {[string, keyof typeof SINCE]} */ (path.split("/"));
  const ask = () => api.review(id).compare(since);
  return h(
    "div",
    { class: "page" },
    h("a", { class: "button quiet back", href: `#/reviews/${id}` }, icon("back"), "The review"),
    h("h1", {}, SINCE[since]),
    h("div", { class: "stack" }, blackline(app, await ask(), ask)),
  );
}

/**
 * In a later round, the ways to its blacklines.
 *
 * @param {ReviewSummary} review
 */
export function roundLinks({ id, previous }) {
  const links = Object.entries(SINCE).map(([since, label]) =>
    h("a", { class: "button", href: `#/compare/${id}/${since}` }, label),
  );
  return (
    previous !== null &&
    h(
      "div",
      { class: "labelled" },
      h("p", { class: "label" }, "Compare this draft"),
      actions(links),
    )
  );
}

/**
 * @param {App} app
 * @param {string} role
 * @param {Draft} draft
 * @param {(file: File | null) => Promise<void>} take
 */
function draftSlot(app, role, draft, take) {
  const name = role.toLowerCase();
  if (!draft) {
    const words = { title: role, hint: "A Word document or a PDF", label: `Choose the ${name}` };
    return dropZone(app, { ...words, accept: CONTRACT_FILES }, take);
  }
  return h(
    "div",
    { class: "file" },
    icon("document"),
    h("span", { class: "hint" }, role),
    h("strong", {}, draft === "open" ? "The open document" : draft.name),
    button("Change", () => take(null), { look: "quiet", name: `Change the ${name}` }),
  );
}

/**
 * @param {App} app
 * @param {Comparison} comparison
 * @param {() => Promise<Comparison>} again
 */
function blackline(app, { summary, notices, unmarked, paragraphs, link }, again) {
  const made = Date.now();
  const download = async () => {
    const { warnings } = link;
    const title = "Before you send this";
    if (warnings.length && !(await confirmed(title, bullets(warnings), "Download anyway"))) return;
    save(app, Date.now() - made < FRESH_MS ? link : (await again()).link);
    toast(`Downloading ${link.filename}`);
  };
  return [
    h("h2", {}, summary),
    unmarked.length > 0 &&
      notice("warning", h("p", {}, "These differences are not marked:"), bullets(unmarked)),
    notices.length > 0 && notice("info", bullets(notices)),
    actions(button("Download the blackline", download, { look: "primary", icon: "download" })),
    ...paragraphs.map(({ number, pieces }) => {
      const element = excerpt(pieces);
      if (number) element.prepend(h("strong", {}, `${number} `));
      return element;
    }),
  ];
}
