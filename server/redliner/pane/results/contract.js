/** Without Word: the whole contract with its redline, beside the cards. */

import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { capitalised } from "../phrases.js";
import { marks, speech } from "./redline.js";

/** @import { Marked } from "../shapes.js" */
/** @import { Session } from "./session.js" */

const HEADING_LENGTH = 60;
const TITLE = /^\p{Lu}[^.;:]*[\p{L})]$/u;
const CAPITALS = /^\p{Lu}\P{Ll}*$/u;

/** @param {Session} session */
export function contractPanel(session) {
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
  const reveal = (/** @type {{paragraph: string, item?: string}} */ { paragraph, item }) => {
    const here = [...paper.querySelectorAll(`[data-paragraph="${CSS.escape(paragraph)}"]`)];
    const added = session.view.plan
      .filter(({ edit }) => edit.paragraph === paragraph && edit.op === "insert_after")
      .findIndex((planned) => planned.item === item);
    const target = here[added + 1];
    paper.querySelector("[aria-current]")?.removeAttribute("aria-current");
    target?.setAttribute("aria-current", "location");
    caller = document.activeElement;
    panel.classList.add("shown");
    // Only a narrow page shows this button, and there the cards have just gone out of sight.
    back.focus();
    target?.scrollIntoView({ block: "center" });
  };
  session.addEventListener("change", draw);
  session.addEventListener("reveal", (event) => reveal(/** @type {CustomEvent} */ (event).detail));
  draw();
  return panel;
}

/** @param {Session} session */
function paragraphs({ contract, places, view }) {
  /** @type {Map<string | null, string[]>} */
  const comments = new Map();
  for (const { edit } of view.plan.filter((each) => each.edit.comment)) {
    comments.set(edit.paragraph, [...(comments.get(edit.paragraph) ?? []), edit.comment]);
  }
  let story = "body";
  const worded = contract.marked.filter(({ pieces }) => pieces.length);
  return worded.flatMap((marked, index) => {
    const previous = story;
    story = places.get(marked.paragraph ?? "")?.story ?? story;
    const isLastHere = worded[index + 1]?.paragraph !== marked.paragraph;
    const said = (isLastHere && comments.get(marked.paragraph)) || [];
    return [
      story !== previous && h("p", { class: "label" }, capitalised(story)),
      paragraph(marked, places.get(marked.paragraph ?? "")?.number ?? ""),
      ...said.map((text) => speech(view.report.author, text)),
    ];
  });
}

/**
 * @param {Marked} marked
 * @param {string} clause The full number of the clause that it belongs to, such as "4.2(a)".
 */
function paragraph({ paragraph: id, number, pieces }, clause) {
  const text = pieces.map((piece) => piece.text).join("");
  const isHeading = text.length < HEADING_LENGTH && (number ? TITLE : CAPITALS).test(text);
  const changed = pieces.some(({ kind }) => kind !== "kept");
  return h(
    "p",
    {
      class: `paragraph ${isHeading ? "heading" : ""} ${changed ? "changed" : ""}`,
      dir: "auto",
      "data-paragraph": id ?? undefined,
      "data-depth": clause && Math.min(3, 1 + (clause.slice(1).match(/\(/g)?.length ?? 0)),
    },
    (number || clause) && h("span", { class: "number" }, number),
    h("span", {}, marks(pieces)),
  );
}
