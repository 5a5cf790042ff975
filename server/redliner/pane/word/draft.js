/**
 * The open document, read from its file.
 *
 * Word's API cannot be trusted to say what a paragraph holds: whether `text` includes deletions
 * depends on the platform and the view, and `getOoxml` has thrown on deletions. The file is exact.
 */

import { readPart, relatedPart } from "./zip.js";

/**
 * @typedef {{author: string, date: string}} Stamp
 *
 * @typedef {{bold?: true, italic?: true, underline?: "Single"}} Emphasis
 *
 * @typedef {object} Piece Empty text stands for a picture, or a note's or comment's mark.
 * @property {string} text
 * @property {Stamp | null} inserted
 * @property {Stamp | null} deleted
 * @property {boolean} inField
 *
 * @typedef {object} Paragraph
 * @property {string} story
 * @property {number} index
 * @property {Piece[]} pieces
 * @property {string} text As if every change were accepted.
 * @property {string} original As if every change were rejected.
 * @property {string} marked With both insertions and deletions.
 * @property {boolean} markDeleted
 * @property {string} look Equal for paragraphs that are formatted alike.
 * @property {string} outline Equal for paragraphs with one style, list and level.
 * @property {Emphasis} emphasis How its first words stand out from its last.
 * @property {string[]} comments
 *
 * @typedef {Record<string, Paragraph[] | undefined>} Draft The stories that Word lets us edit.
 */

const W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main";

/** @type {Record<string, string | undefined>} */
const CHARACTERS = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "\u2011" };
const OBJECTS = new Set([
  "AlternateContent",
  "commentReference",
  "drawing",
  "endnoteReference",
  "footnoteReference",
  "object",
  "oMath",
  "pict",
  "sym",
]);

/**
 * @param {Blob} file
 * @returns {Promise<Draft>}
 */
export async function readDraft(file) {
  const zip = await file.arrayBuffer();
  const parse = async (/** @type {string} */ part) => {
    const source = (await readPart(zip, part)) ?? "<a/>";
    return new DOMParser().parseFromString(source.replaceAll(STRICT, W), "text/xml");
  };
  const body = await relatedPart(zip, "", "officeDocument");
  const [footnote, endnote, remarks] = await Promise.all(
    ["footnotes", "endnotes", "comments"].map((kind) => relatedPart(zip, body, kind)),
  );

  const comments = commentTexts(await parse(remarks));
  /** @type {Draft} */
  const draft = {};
  for (const [story, part] of Object.entries({ body, footnote, endnote })) {
    const reader = new StoryReader(story, comments);
    draft[story] = paragraphsIn((await parse(part)).documentElement).map((element, index) =>
      reader.paragraph(element, index),
    );
  }
  return draft;
}

/** Fields and comments can run on from one paragraph to the next, so a story has one reader. */
class StoryReader {
  /** @type {boolean[]} For each open field, whether its code is still being read. */
  #fields = [];
  /** @type {Set<string>} */
  #openComments = new Set();
  /** @type {Set<string>} */
  #comments = new Set();

  /**
   * @param {string} story
   * @param {Map<string, string>} commentTexts
   */
  constructor(story, commentTexts) {
    this.story = story;
    this.commentTexts = commentTexts;
  }

  /**
   * @param {Element} element
   * @param {number} index
   * @returns {Paragraph}
   */
  paragraph(element, index) {
    this.#comments = new Set(this.#openComments);
    const pieces = this.#pieces(element, {
      text: "",
      inserted: null,
      deleted: null,
      inField: false,
    });
    const join = (/** @type {Piece[]} */ some) => some.map((piece) => piece.text).join("");
    return {
      story: this.story,
      index,
      pieces,
      text: join(pieces.filter((piece) => !piece.deleted)),
      original: join(pieces.filter((piece) => !piece.inserted)),
      marked: join(pieces),
      markDeleted: Boolean(child(child(child(element, "pPr"), "rPr"), "del")),
      look: lookOf(element),
      outline: outlineOf(element),
      emphasis: emphasisOf(element),
      comments: [...this.#comments].map((id) => this.commentTexts.get(id) ?? ""),
    };
  }

  /**
   * @param {Element} element
   * @param {Piece} around
   * @returns {Piece[]}
   */
  #pieces(element, around) {
    const name = element.localName;
    const inField = around.inField || name === "fldSimple" || this.#fields.length > 0;
    if (name === "pPr" || name === "rPr") return [];
    this.#follow(element);
    if (OBJECTS.has(name)) return [{ ...around, inField }];

    const text = name === "t" || name === "delText" ? element.textContent : CHARACTERS[name];
    if (text) return this.#fields.includes(true) ? [] : [{ ...around, inField, text }];

    const inside = { ...around, inField: around.inField || name === "fldSimple" };
    if (name === "ins" || name === "moveTo") inside.inserted = stampOf(element);
    if (name === "del" || name === "moveFrom") inside.deleted = stampOf(element);
    return [...element.children].flatMap((each) => this.#pieces(each, inside));
  }

  /** @param {Element} element */
  #follow(element) {
    const id = attribute(element, "id");
    const step = attribute(element, "fldCharType");
    if (step === "separate" || step === "end") this.#fields.pop();
    if (step === "begin" || step === "separate") this.#fields.push(step === "begin");
    if (element.localName.startsWith("comment")) this.#comments.add(id);
    if (element.localName === "commentRangeStart") this.#openComments.add(id);
    if (element.localName === "commentRangeEnd") this.#openComments.delete(id);
  }
}

/**
 * Paragraphs in reading order, without those in text boxes or note separators.
 *
 * @param {Element} element
 * @returns {Element[]}
 */
function paragraphsIn(element) {
  if (element.localName === "p") return [element];
  if (/separator|continuation/i.test(attribute(element, "type"))) return [];
  return [...element.children].flatMap(paragraphsIn);
}

/** @param {Document} part */
function commentTexts(part) {
  const reader = new StoryReader("comment", new Map());
  return new Map(
    [...part.getElementsByTagNameNS(W, "comment")].map((comment) => [
      attribute(comment, "id"),
      paragraphsIn(comment)
        .map((element, index) => reader.paragraph(element, index).text)
        .join("\n"),
    ]),
  );
}

/**
 * A paragraph typed after this one would take its properties and those of its last run.
 *
 * @param {Element} paragraph
 */
function lookOf(paragraph) {
  const lastRun = [...paragraph.getElementsByTagNameNS(W, "t")].at(-1)?.parentElement;
  return [child(paragraph, "pPr"), child(lastRun, "rPr")]
    .flatMap((properties) => [...(properties?.children ?? [])])
    .filter((property) => !/^(rPr|sectPr|lang|.*Change)$/.test(property.localName))
    .map((property) => property.outerHTML)
    .join("");
}

/** @param {Element} paragraph */
function outlineOf(paragraph) {
  const properties = child(paragraph, "pPr");
  const numbering = child(properties, "numPr");
  return [child(properties, "pStyle"), child(numbering, "numId"), child(numbering, "ilvl")]
    .map((setting) => (setting && attribute(setting, "val")) || "0")
    .join();
}

/**
 * @param {Element} paragraph
 * @returns {Emphasis}
 */
function emphasisOf(paragraph) {
  const words = [...paragraph.getElementsByTagNameNS(W, "t")].filter((each) =>
    /\p{L}{3}/u.test(each.textContent ?? ""),
  );
  const has = (/** @type {number} */ at, /** @type {string} */ name) => {
    const setting = child(child(words.at(at)?.parentElement, "rPr"), name);
    return setting && !["0", "false", "none"].includes(attribute(setting, "val"));
  };
  const opens = (/** @type {string} */ name) => has(0, name) && !has(-1, name);
  return {
    ...(opens("b") && { bold: true }),
    ...(opens("i") && { italic: true }),
    ...(opens("u") && { underline: "Single" }),
  };
}

/**
 * @param {Element | null | undefined} parent
 * @param {string} name
 */
function child(parent, name) {
  return [...(parent?.children ?? [])].find((each) => each.localName === name);
}

/**
 * @param {Element} element
 * @param {string} name
 */
function attribute(element, name) {
  return element.getAttributeNS(W, name) ?? "";
}

/** @param {Element} element */
function stampOf(element) {
  return { author: attribute(element, "author"), date: attribute(element, "date") };
}
