/** Choosing the contract, our side and the playbook. */

import { api } from "../api.js";
import { actions, button, field, input, notice, select, textarea, whileBusy } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { CONTRACT_FILES, dropZone, withinLimit } from "../files.js";
import { recall, remember } from "../memory.js";
import { capitalised, when } from "../phrases.js";
import { authorFields } from "./authors.js";
import { chosenFiles } from "./chosen.js";
import { estimateLine } from "./estimate.js";
import { proofreadOffer } from "./proofread.js";
import { selfTestLink } from "./self-test.js";

/** @import { App } from "../main.js" */
/** @import { Me, Party, PlaybookSummary, Preview, ReviewSummary } from "../shapes.js" */

const REMEMBERED_PARTIES = 20;
/** The name on changes when the server knows of none. */
const UNNAMED = "Redliner";

/** @type {WeakMap<File[], Preview>} What is dropped is read once, on arrival. */
const previews = new WeakMap();

/** @param {App} app */
export async function startScreen(app) {
  const files = app.word ? [withinLimit(app, await app.word.readFile())] : app.files;
  if (!files.length) return welcome(app);
  const [preview, playbooks, reviews] = await Promise.all([
    previews.get(files) ?? api.preview(files),
    api.playbooks(),
    api.reviews(),
  ]);
  previews.delete(files);
  return h(
    "div",
    { class: "page" },
    h("h1", {}, files.length > 1 ? "Redline this deal" : "Redline this contract"),
    chosenFiles(app, files, (others) => choose(app, others)),
    resumption(app, preview),
    form(app, files, preview, playbooks, reviews),
    app.word && selfTestLink(),
  );
}

/** @param {App} app */
function welcome(app) {
  const words = {
    title: "Drop a contract here",
    hint: "A Word document or a PDF, or all the documents of one deal",
    label: "Choose a file",
    accept: CONTRACT_FILES,
    multiple: true,
  };
  const zone = dropZone(app, words, (...files) => choose(app, files));
  const pitch =
    "Redliner checks it against your playbook, marks it up with tracked changes, " +
    "and hands you what it could not settle.";
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Redline a contract"),
    h("p", { class: "soft" }, pitch),
    app.wordWithoutFile && withheld(),
    zone,
    privacy(app.me),
    app.wordWithoutFile && selfTestLink(),
  );
}

function withheld() {
  const words =
    "This Word would not hand over the open document. Download a copy of it and drop that here; " +
    "you get the redline back as a file.";
  const again = button("Ask Word again", () => location.reload());
  return notice("warning", h("p", {}, words), actions(again));
}

/**
 * Go on with these files, if the server can read them.
 *
 * @param {App} app
 * @param {File[]} files
 */
async function choose(app, files) {
  if (files.length) previews.set(files, await api.preview(files));
  app.files = files;
  await app.refresh();
}

/**
 * @param {App} app
 * @param {Preview} preview
 */
function resumption(app, { same, previous, may_be_same: mayBeSame }) {
  // Words typed with tracking off could be the lawyer's own, or a hidden change of theirs.
  const review = same ?? (app.word && mayBeSame ? previous : null);
  if (!review) return null;
  const date = when(review.created);
  const words = same
    ? `You reviewed this contract on ${date}. Your decisions are saved.`
    : `If this is your own copy from ${date}, and not their reply, go on with that review.`;
  return notice(
    "info",
    h("p", {}, words),
    actions(button("Continue that review", () => open(app, review.id, "resumed"))),
  );
}

/**
 * @param {App} app
 * @param {string} id
 * @param {"started" | "resumed"} how A started review's changes are written into the document.
 */
function open(app, id, how) {
  app.linked.set(id, how);
  location.hash = `#/reviews/${id}`;
}

/**
 * @param {App} app
 * @param {File[]} files
 * @param {Preview} preview
 * @param {PlaybookSummary[]} playbooks
 * @param {ReviewSummary[]} reviews
 */
function form(app, files, preview, playbooks, reviews) {
  const sides = sideFields(preview, playbooks);
  const previous = earlierRounds(preview, reviews);
  const note = textarea("");
  const author = input(recall("author", app.me.author === UNNAMED ? "" : app.me.author));
  const submit = h("button", { class: "button primary large" }, "Redline");

  const people = authorFields(preview, author.value);

  const redline = async () => {
    const current = app.word ? [withinLimit(app, await app.word.readFile())] : files;
    const chosen = sides.take();
    const { same } = app.word ? await api.preview(current) : { same: null };
    const playbook = playbooks.find(({ id }) => id === chosen.playbook)?.name;
    const isAsBefore =
      same?.playbook === playbook &&
      (same?.party ?? "") === chosen.party &&
      (same?.previous ?? "") === previous.value &&
      !note.value.trim();
    // The open document holds that review's changes, which a second review would take for theirs.
    if (same && isAsBefore) return open(app, same.id, "started");
    const { id } = await api.start({
      file: current,
      ...chosen,
      ...people.take(),
      previous: previous.value,
      deal_note: note.value,
      author: author.value,
    });
    remember("author", author.value.trim() || null);
    app.files = [];
    open(app, id, "started");
  };
  const proofread = async () => {
    const current = app.word ? [withinLimit(app, await app.word.readFile())] : files;
    const { id } = await api.proofread({ file: current, ...people.take(), author: author.value });
    remember("author", author.value.trim() || null);
    app.files = [];
    open(app, id, "started");
  };
  const roundHint = preview.previous
    ? "This looks like a later draft of that one. Changes that were not tracked will be caught."
    : "Pick the draft you sent, to catch changes they did not track.";
  const authorHint = app.word ? "Type it as Word shows it, so that downloads match." : undefined;
  const element = h(
    "form",
    { class: "stack roomy" },
    sides.fields,
    previous.length > 1 && field("Earlier round", previous, roundHint),
    field("Name on the changes", author, authorHint),
    people.fields,
    dealNote(app.me, note),
    submit,
    sides.cost,
    privacy(app.me),
    proofreadOffer(proofread),
  );
  author.placeholder = "Your name";
  element.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(submit, redline);
  };
  return element;
}

/**
 * "We are" and the playbook. The playbook follows the party, and what was chosen in place of a
 * suggestion is remembered for that suggestion: NDAs and supply contracts each keep their own.
 *
 * @param {Preview} preview
 * @param {PlaybookSummary[]} playbooks
 */
function sideFields({ parties, playbook: general, estimates }, playbooks) {
  /** @type {string[]} */
  const ourNames = recall("parties", []);
  /** @type {Record<string, string>} */
  const preferred = recall("playbooks", {});
  const us = () => parties.find(({ name }) => name === party.value);
  const suggested = () => us()?.playbook ?? general;
  const isOpposed = (/** @type {string} */ id) => Boolean(us()?.opposed.includes(id));
  const follow = () => {
    const usual = playbooks.find(({ id }) => id === preferred[suggested()]);
    playbook.value = usual && !isOpposed(usual.id) ? usual.id : suggested();
    warn();
  };
  const caution = h("div", { "aria-live": "polite" });
  const cost = h("div", { "aria-live": "polite" });
  const warn = () => {
    fill(cost, estimateLine(estimates[playbook.value]));
    const words = `This playbook speaks for the other side, not for ${party.value}.`;
    fill(caution, isOpposed(playbook.value) && notice("warning", h("p", {}, words)));
  };

  const playbook = select(
    playbooks.map(({ id, name }) => [id, name]),
    general,
    warn,
  );
  const party = select(
    [["", "Work it out from the playbook"], ...parties.map(partyChoice)],
    ourNames.find((name) => parties.some((each) => each.name === name)) ?? "",
    follow,
  );
  follow();
  return {
    fields: [parties.length > 0 && field("We are", party), field("Playbook", playbook), caution],
    cost,
    take() {
      const names = new Set([party.value, ...ourNames].filter(Boolean));
      remember("parties", [...names].slice(0, REMEMBERED_PARTIES));
      if (!isOpposed(playbook.value)) {
        remember("playbooks", { ...preferred, [suggested()]: playbook.value });
      }
      return { party: party.value, playbook: playbook.value };
    },
  };
}

/**
 * @param {Party} party
 * @returns {[string, string]}
 */
function partyChoice({ name, roles }) {
  return [name, roles.length === 1 ? `${name} (${capitalised(roles[0])})` : name];
}

/**
 * @param {Preview} preview
 * @param {ReviewSummary[]} reviews
 */
function earlierRounds({ previous, same }, reviews) {
  /** @type {[string, string][]} */
  const choices = reviews
    .filter(({ status }) => status === "done")
    .map(({ id, name, created }) => [id, `${name}, ${when(created)}`]);
  return select(
    [["", "None: this is the first draft"], ...choices],
    previous?.id ?? same?.previous ?? "",
  );
}

/**
 * @param {Me} me
 * @param {HTMLTextAreaElement} note
 */
function dealNote({ engine }, note) {
  note.placeholder = "Small pilot, low risk";
  const use = engine === "offline" ? "Only a model engine can weigh it" : "It guides the review";
  const hint = `${use}, and it never reaches the other side.`;
  return h(
    "details",
    { class: "optional" },
    h("summary", {}, "Add a deal note"),
    field("Deal note", note, hint),
  );
}

/** @param {Me} me */
function privacy({ leaves_machine: leaves, team }) {
  const home = team ? "your team’s server" : "this computer";
  return h(
    "p",
    { class: `privacy ${leaves ? "leaves" : ""}` },
    icon(leaves ? "cloud" : "lock"),
    leaves ?? `The contract stays on ${home}.`,
  );
}
