/** Without Word: the whole contract with its redline, beside the cards. */

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { capitalised } from "../phrases.js";
import { marks, speech } from "./redline.js";

/** @import { Marked, Place } from "../shapes.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {AbortSignal} left
 */
export function contractPanel(session, left) {
  const paper = h("div", { class: "paper" });
  /** @type {Element | null} */
  let caller = null;
  const hide = () => {
    panel.classList.remove("shown");
    if (caller instanceof HTMLElement) caller.focus();
  };
  const back = button("Back to results", hide, { icon: "back" });
  const panel = h(
    "section",
    { class: "contract", "aria-label": "The contract", tabIndex: 0 },
    back,
    paper,
  );
  let drawn = {};

  const draw = () => {
    if (drawn === session.contract) return;
    drawn = session.contract;
    fill(paper, paragraphs(session));
  };
  const choose = (/** @type {Element[]} */ chosen) => {
    for (const each of paper.querySelectorAll("[aria-current]")) each.ariaCurrent = null;
    for (const each of chosen) each.ariaCurrent = "location";
    session.select(chosen.map((each) => nameOf(session, paper, each)));
  };
  paper.onclick = ({ target }) => {
    const all = [...paper.querySelectorAll("[data-paragraph]")];
    const clicked = /** @type {Node} */ (target);
    choose(
      all.filter((each) => each.contains(clicked) || getSelection()?.containsNode(each, true)),
    );
  };
  const reveal = (/** @type {{paragraph: string, item?: string}} */ { paragraph, item }) => {
    const here = [...paper.querySelectorAll(`[data-paragraph="${CSS.escape(paragraph)}"]`)];
    const added = session.view.plan
      .filter(({ edit }) => edit.paragraph === paragraph && edit.op === "insert_after")
      .findIndex((planned) => planned.item === item);
    const target = here[added + 1];
    choose(target ? [target] : []);
    caller = document.activeElement;
    panel.classList.add("shown");
    // Only a narrow page shows this button, and there the cards have just gone out of sight.
    back.focus();
    target?.scrollIntoView({ block: "center" });
  };
  session.addEventListener("change", draw, { signal: left });
  session.addEventListener("reveal", (event) => reveal(/** @type {CustomEvent} */ (event).detail), {
    signal: left,
  });
  draw();
  return panel;
}

/**
 * A paragraph's id in the upload or, for one that we add, the key of that edit.
 *
 * @param {Session} session
 * @param {Element} paper
 * @param {Element} element
 */
function nameOf({ view }, paper, element) {
  const id = element.getAttribute("data-paragraph") ?? "";
  const here = [...paper.querySelectorAll(`[data-paragraph="${CSS.escape(id)}"]`)];
  const added = view.plan.filter(({ edit }) => edit.paragraph === id && edit.op === "insert_after");
  return added[here.indexOf(element) - 1]?.key ?? id;
}

/** @param {Session} session */
function paragraphs({ contract, places, view }) {
  /** @type {Map<string | null, string[]>} */
  const comments = new Map();
  for (const { edit } of view.plan.filter((each) => each.edit.comment)) {
    comments.set(edit.paragraph, [...(comments.get(edit.paragraph) ?? []), edit.comment]);
  }
  const additions = view.plan.filter(({ edit }) => edit.op === "insert_after");
  let added = 0;
  const page = new Page();
  let [file, story] = ["", "body"];
  /** @type {Place | undefined} */
  let place;
  for (const [index, marked] of contract.marked.entries()) {
    const id = marked.paragraph;
    added = id !== null && contract.marked[index - 1]?.paragraph === id ? added + 1 : 0;
    place = places.get(id ?? "") ?? place;
    if (place && place.document !== file) {
      [file, story] = [place.document, "body"];
      page.open(file);
    }
    if (place && place.story !== story) {
      story = place.story;
      page.spotFor(null).append(h("p", { class: "label" }, capitalised(story)));
    }
    const spot = page.spotFor(place?.cell ?? null);
    if (!marked.pieces.length) continue;
    const like = added && additions.filter(({ edit }) => edit.paragraph === id)[added - 1]?.like;
    spot.append(paragraph(marked, places.get(like || (id ?? ""))));
    if (contract.marked[index + 1]?.paragraph === id) continue;
    spot.append(...(comments.get(id) ?? []).map((text) => speech(view.report.author, text)));
  }
  return page.element;
}

/** Builds tables as their cells are asked for, in reading order. */
class Page {
  element = h("div");
  /** @type {Map<number, HTMLTableElement>} */
  #tables = new Map();

  /** @param {string} name The next file of a deal, which counts its tables afresh. */
  open(name) {
    this.#tables.clear();
    this.element.append(h("h2", { class: "file-name" }, name));
  }

  /** @param {Place["cell"]} cell */
  spotFor(cell) {
    if (!cell) return this.element;
    const [number, row, column] = cell;
    const table = this.#tables.get(number) ?? this.element.appendChild(h("table"));
    this.#tables.set(number, table);
    while (table.rows.length <= row) table.insertRow();
    while (table.rows[row].cells.length <= column) table.rows[row].insertCell();
    return table.rows[row].cells[column];
  }
}

/**
 * @param {Marked} marked
 * @param {Place | undefined} look The paragraph itself or, for a new one, its model.
 */
function paragraph({ paragraph: id, number, pieces }, look) {
  const clause = look?.cell || (look?.is_heading && !number) ? "" : (look?.number ?? "");
  const changed = pieces.some(({ kind }) => kind !== "kept");
  const whole = pieces.every(({ kind }) => kind === pieces[0].kind) ? pieces[0].kind : "kept";
  // Cards cite the draft under review, so a clause that our changes renumber says what it was.
  const was = whole !== "inserted" && look?.label && look.label !== number ? look.label : undefined;
  return h(
    "p",
    {
      class: `paragraph ${whole} ${look?.is_heading ? "heading" : ""} ${changed ? "changed" : ""}`,
      dir: "auto",
      "data-paragraph": id ?? undefined,
      "data-depth": clause && Math.min(3, 1 + (clause.slice(1).match(/\(/g)?.length ?? 0)),
    },
    (number || clause) && h("span", { class: "number", "data-was": was }, number),
    h("span", {}, marks(pieces)),
  );
}
