/** The only module that touches Office.js. It carries out tasks and decides nothing. */

import { bare, shownAs } from "./matching.js";
import { trackedAs } from "./revisions.js";
import { chooseHit, toWord } from "./searching.js";

/** @import { Draft, Paragraph } from "./draft.js" */
/** @import { Needle } from "./searching.js" */
/** @import { Step, Task } from "./tasks.js" */

const OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js";
const DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
const SLICE_BYTES = 4 * 1024 * 1024;
const IPAD_SLICE_BYTES = 64 * 1024;

/**
 * Word, if the page is its task pane. A plain page never asks Microsoft for anything.
 *
 * @returns {Promise<WordHost | null>}
 */
export async function connectWord() {
  if (new URLSearchParams(location.search).get("host") !== "word") return null;
  await new Promise((onload, reject) => {
    const onerror = () =>
      reject(new Error("Microsoft’s add-in library did not load. Check the internet connection."));
    document.head.append(
      Object.assign(document.createElement("script"), { src: OFFICE_JS, onload, onerror }),
    );
  });
  const { host } = await Office.onReady();
  return host === Office.HostType.Word ? new WordHost() : null;
}

/** Word would not give the open document's file. Microsoft does not promise it on the web. */
export class NoFile extends Error {
  /** @param {Pick<Office.Error, "code" | "message">} cause */
  constructor({ code, message }) {
    super(`Word could not hand over the document: ${message}`);
    this.code = code;
  }
}

/** @type {Set<string>} */
const refusals = new Set();

export class WordHost {
  /** The codes of the errors with which Word has refused a task. */
  refusals = refusals;

  get version() {
    const { platform, diagnostics } = Office.context;
    return `Word ${diagnostics.version} on ${platform}`;
  }

  get fileName() {
    const { url } = Office.context.document;
    const name = url?.split(/[\\/]/).at(-1) || "Contract.docx";
    try {
      return /^https?:/.test(url) ? decodeURIComponent(name.split("?")[0]) : name;
    } catch {
      // The address was not encoded after all, and the name has a per cent sign.
      return name;
    }
  }

  /** @returns {boolean | undefined} nothing where Word does not say */
  get isDark() {
    return Office.context.officeTheme?.isDarkTheme;
  }

  async readFile() {
    const onIpad = Office.context.platform === Office.PlatformType.iOS;
    const sliceSize = onIpad ? IPAD_SLICE_BYTES : SLICE_BYTES;
    /** @type {Office.File} */
    const file = await called((done) =>
      Office.context.document.getFileAsync(Office.FileType.Compressed, { sliceSize }, done),
    );
    try {
      const slices = [];
      for (let index = 0; index < file.sliceCount; index += 1) {
        /** @type {Office.Slice} */
        const slice = await called((done) => file.getSliceAsync(index, done));
        slices.push(new Uint8Array(slice.data));
      }
      return new File(slices, this.fileName, { type: DOCX });
    } finally {
      // Word allows only two open files.
      await called((done) => file.closeAsync(done));
    }
  }

  /**
   * Do the tasks with tracking on. One that Word refuses is left: the next read will show it.
   *
   * @param {Draft} draft
   * @param {Task[]} tasks
   */
  async perform(draft, tasks) {
    await Word.run(async (context) => {
      const models = tasks.flatMap((task) => (task.kind === "insert" && task.like) || []);
      const find = await finder(context, draft, [
        ...tasks.map((task) => task.paragraph),
        ...models,
      ]);
      const { document } = context;
      await synced(document.load("changeTrackingMode"));
      const mode = document.changeTrackingMode;
      if (mode !== "TrackAll") await unlessRefused(() => track(document, "TrackAll"));
      try {
        await synced(document.load("changeTrackingMode"));
        if (document.changeTrackingMode !== "TrackAll") return;
        // Last to first: ranges in Word for the web drift when the text before them changes.
        const inTurn = tasks.toSorted((a, b) => b.paragraph.index - a.paragraph.index);
        for (const task of inTurn) await unlessRefused(() => carryOut(task, find));
      } finally {
        if (mode !== "TrackAll") await unlessRefused(() => track(document, mode));
      }
    });
  }

  /**
   * @param {Draft} draft
   * @param {Paragraph} paragraph
   */
  async select(draft, paragraph) {
    return Word.run(async (context) => {
      const target = (await finder(context, draft, [paragraph]))(paragraph);
      target?.select();
      await context.sync();
      return Boolean(target);
    });
  }

  /** The text of each paragraph that the selection, or the cursor, is in. */
  async selectedTexts() {
    return Word.run(async (context) => {
      const { items } = await synced(context.document.getSelection().paragraphs.load("items/text"));
      return items.map(({ text }) => text);
    });
  }

  async isTracking() {
    return Word.run(async ({ document }) => {
      return (await synced(document.load("changeTrackingMode"))).changeTrackingMode !== "Off";
    });
  }

  /** @param {string} ooxml What a blank document is to hold, untracked. */
  async fillWith(ooxml) {
    await Word.run(async ({ document }) => {
      await track(document, "Off");
      document.body.insertOoxml(ooxml, "Replace");
    });
  }

  /** @param {Blob} file */
  async openCopy(file) {
    const reader = new FileReader();
    await new Promise((onload) => Object.assign(reader, { onload }).readAsDataURL(file));
    await Word.run(async (context) => {
      context.application.createDocument(String(reader.result).split(",")[1]).open();
      await context.sync();
    });
  }

  /**
   * Word for Mac ignores download links, and Word for the web has no other way.
   *
   * @param {string} url
   * @returns {boolean} false if a link has to do
   */
  openInBrowser(url) {
    const supported = Office.context.requirements.isSetSupported("OpenBrowserWindowApi", "1.1");
    if (supported) Office.context.ui.openBrowserWindow(url);
    return supported;
  }
}

/** @typedef {(paragraph: Paragraph) => Word.Paragraph | undefined} Find */

/**
 * @param {Word.RequestContext} context
 * @param {Draft} draft
 * @param {Paragraph[]} needed
 * @returns {Promise<Find>}
 */
async function finder(context, draft, needed) {
  const { body } = context.document;
  /** @type {Map<string, Word.Paragraph[]>} */
  const shown = new Map();
  for (const story of new Set(needed.map((paragraph) => paragraph.story))) {
    const notes = story === "body" ? null : story === "footnote" ? body.footnotes : body.endnotes;
    if (notes) await synced(notes.load("items"));
    const bodies = notes ? notes.items.map((note) => note.body) : [body];
    const lists = bodies.map((each) => each.paragraphs.load("items/text"));
    await context.sync();
    shown.set(
      story,
      lists.flatMap((list) => list.items),
    );
  }
  const pair = (/** @type {Paragraph} */ each) =>
    shownAs(each, draft[each.story] ?? [], shown.get(each.story) ?? []);
  const pairs = new Map(needed.map((paragraph) => [paragraph, pair(paragraph)]));
  return (paragraph) => pairs.get(paragraph);
}

/**
 * @param {Task} task
 * @param {Find} find
 */
async function carryOut(task, find) {
  const target = find(task.paragraph);
  if (!target) return;
  // The lawyer or a co-author may have typed since the file was read.
  await synced(target.load("text"));
  if (![task.paragraph.text, task.paragraph.marked].map(bare).includes(bare(target.text))) return;

  if (task.kind === "splice") await splice(target, task.steps);
  if (task.kind === "insert") await addParagraph(target, task, task.like && find(task.like));
  if (task.kind === "delete") target.delete();
  if (task.kind === "reject") await reject(target, task);
  if (task.kind === "comment") await comment(target, task);
  if (task.kind === "reply") await reply(target, task);
  if (task.kind === "uncomment") await uncomment(target, task.text);
  await target.context.sync();
}

/**
 * Insert, then delete: Word for Mac has left the old words untracked when asked to replace them.
 *
 * @param {Word.Paragraph} paragraph
 * @param {Step[]} steps
 */
async function splice(paragraph, steps) {
  const needlesOf = (/** @type {Step} */ step) => step.strike.concat(step.anchor ?? []);
  const ranges = await search(paragraph, steps.flatMap(needlesOf));
  for (const step of steps.filter((each) => needlesOf(each).every((one) => ranges.get(one)))) {
    const text = toWord(step.insert);
    if (text && step.anchor) ranges.get(step.anchor)?.insertText(text, step.side);
    else if (text) paragraph.insertText(text, "Start");
    for (const needle of step.strike.toReversed()) ranges.get(needle)?.delete();
    await paragraph.context.sync();
  }
}

/**
 * @param {Word.Paragraph} after
 * @param {Extract<Task, {kind: "insert"}>} task
 * @param {Word.Paragraph | undefined} like
 */
async function addParagraph(after, { text, heading, emphasis }, like) {
  after.insertParagraph(toWord(text), "After");
  // It can land and still throw, so the new paragraph is looked up and not taken from the call.
  await unlessRefused(() => after.context.sync());
  const added = await synced(after.getNext().load("text"));
  if (bare(added.text) !== bare(text)) return;
  if (like) await restyle(added, like);
  if (!heading) return;
  const { items } = await synced(added.search(heading, { matchCase: true }).load("items"));
  for (const range of items.slice(0, 1)) Object.assign(range.font, emphasis);
}

/**
 * @param {Word.Paragraph} added
 * @param {Word.Paragraph} like
 */
async function restyle(added, like) {
  like.load("style,alignment,leftIndent,firstLineIndent,spaceBefore,spaceAfter,isListItem");
  const font = like.font.load("bold,italic,underline,name,size");
  await like.context.sync();

  added.style = like.style;
  await synced(added.load("isListItem"));
  // Word for the web can throw on a list that holds tracked changes. The rest is still worth doing.
  await unlessRefused(() => joinList(added, like));
  const { alignment, leftIndent, firstLineIndent, spaceBefore, spaceAfter } = like;
  Object.assign(added, { alignment, leftIndent, firstLineIndent, spaceBefore, spaceAfter });
  // Word gives no value where the paragraph is mixed, as one with a bold heading run in is.
  added.font.bold = font.bold === true;
  added.font.italic = font.italic === true;
  added.font.underline = font.underline === "Mixed" ? "None" : font.underline;
  if (font.name) added.font.name = font.name;
  if (font.size) added.font.size = font.size;
}

/**
 * @param {Word.Paragraph} added
 * @param {Word.Paragraph} like
 */
async function joinList(added, like) {
  const [own, wanted] = [added, like].map((each) =>
    each.isListItem
      ? { list: each.listOrNullObject.load("id"), item: each.listItemOrNullObject.load("level") }
      : null,
  );
  await added.context.sync();
  if (own?.list.id === wanted?.list.id && own?.item.level === wanted?.item.level) return;
  if (own) added.detachFromList();
  if (wanted) added.attachToList(wanted.list.id, wanted.item.level);
  await added.context.sync();
}

/**
 * @param {Word.Paragraph} paragraph
 * @param {Extract<Task, {kind: "reject"}>} task
 */
async function reject(paragraph, { revisions, among, isOurs }) {
  /** @type {Word.TrackedChange[]} */
  let shown = [];
  // It has been known to throw where the document holds moved text.
  await unlessRefused(async () => {
    const fields = "items/type,items/author,items/text";
    shown = (await synced(paragraph.getTrackedChanges().load(fields))).items;
  });
  const changes = revisions.map((revision) => trackedAs(revision, among, shown));
  const hasTwoMarks = isOurs && changes.some((change) => /^\r.+\r$/s.test(change?.text ?? ""));
  if (!changes.every(Boolean) || hasTwoMarks) {
    // A paragraph of ours that Word has joined to its neighbour's change, or just to its
    // neighbour's mark, can be deleted instead.
    if (isOurs) paragraph.delete();
    return;
  }
  // A struck paragraph's mark may be listed as a change of its own.
  const [{ author, joined }] = revisions;
  const marks = shown.filter(
    (each) => joined && each.type === "Deleted" && each.author === author && each.text === "\r",
  );
  for (const change of [...marks, ...changes.toReversed()]) change?.reject();
}

/**
 * @param {Word.Paragraph} paragraph
 * @param {Extract<Task, {kind: "comment"}>} task
 */
async function comment(paragraph, { text, span }) {
  const ranges = [...(await search(paragraph, span)).values()];
  const [first, last] = [ranges.at(0), ranges.at(-1)];
  (first && last ? first.expandTo(last) : paragraph.getRange("Content")).insertComment(text);
}

/**
 * @param {Word.Paragraph} paragraph
 * @param {Extract<Task, {kind: "reply"}>} task
 */
async function reply(paragraph, { text, thread }) {
  const threads = await threadsOn(paragraph);
  const isTheirs = (/** @type {Word.Comment | Word.CommentReply} */ each) =>
    each.authorName === thread.author && bare(each.content) === bare(thread.text);
  threads.find((each) => [each, ...each.replies.items].some(isTheirs))?.reply(text);
}

/**
 * Deleting a comment deletes its replies, so one that was answered stays.
 *
 * @param {Word.Paragraph} paragraph
 * @param {string} text
 */
async function uncomment(paragraph, text) {
  (await threadsOn(paragraph))
    .flatMap((each) => [...(each.replies.items.length ? each.replies.items : [each])])
    .findLast((each) => bare(each.content) === bare(text))
    ?.delete();
}

/** @param {Word.Paragraph} paragraph */
async function threadsOn(paragraph) {
  const fields = "items/authorName,items/content";
  const { items } = await synced(paragraph.getComments().load(fields));
  for (const each of items) each.replies.load(fields);
  await paragraph.context.sync();
  return items;
}

/**
 * @param {Word.Paragraph} paragraph
 * @param {Needle[]} needles
 */
async function search(paragraph, needles) {
  const found = needles.map(({ query }) =>
    paragraph.search(query, { matchCase: true }).load("items/text"),
  );
  await paragraph.context.sync();
  return new Map(needles.map((needle, at) => [needle, chooseHit(needle, found[at].items)]));
}

/**
 * @param {Word.Document} document
 * @param {Word.Document["changeTrackingMode"]} mode
 */
async function track(document, mode) {
  document.changeTrackingMode = mode;
  await document.context.sync();
}

/** @param {() => Promise<void>} action */
async function unlessRefused(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof OfficeExtension.Error)) throw error;
    refusals.add(error.code);
    console.warn("Word refused:", error.code);
  }
}

/**
 * @template {OfficeExtension.ClientObject} T
 * @param {T} loading
 */
async function synced(loading) {
  await loading.context.sync();
  return loading;
}

/**
 * @template T
 * @param {(done: (result: Office.AsyncResult<T>) => void) => void} start
 * @returns {Promise<T>}
 */
function called(start) {
  return new Promise((resolve, reject) =>
    start(({ status, value, error }) =>
      status === Office.AsyncResultStatus.Succeeded ? resolve(value) : reject(error),
    ),
  ).catch((error) => Promise.reject(new NoFile(error)));
}
