/** Teaching the playbook from a card: "This is the clause" and "Remember this wording". */

import { api } from "../api.js";
import { button, confirmed, field, notice, select, textarea, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { messageOf, shortened } from "../phrases.js";
import { changesWords } from "../results/entries.js";
import { isRequest } from "../results/requests.js";

/** @import { Entry } from "../results/entries.js" */
/** @import { Session } from "../results/session.js" */
/** @import { CardLesson, Quote } from "../shapes.js" */

const SHORTEST_CLAUSE = 30;
const LABEL_LENGTH = 70;

/**
 * @param {Session} session
 * @param {Entry} entry
 */
export function teachingButtons(session, { point, outcome }) {
  if (!point || isRequest(point)) return [];
  const teach = async (/** @type {Quote | null} */ clause) =>
    offer(await session.server.lesson(point.id, clause));
  const showClause = async () => {
    const clause = await chosenClause(session, point.quotes);
    if (clause) await teach(clause);
  };
  const wasInDoubt = outcome === "for_person" || (!point.quotes.length && !point.edits.length);
  const isOwn = point.decision?.action === "wording" && changesWords(point.edits);
  return [
    isOwn && button("Remember this wording", () => teach(null), { look: "quiet" }),
    wasInDoubt && button("This is the clause", showClause, { look: "quiet" }),
  ];
}

/**
 * @param {Session} session
 * @param {Quote[]} quotes They are offered first.
 */
async function chosenClause(session, quotes) {
  const others = session.contract.paragraphs
    .filter(({ text }) => text.trim().length >= SHORTEST_CLAUSE)
    .map(({ id, text }) => ({ paragraph: id, text }));
  const clauses = [...quotes, ...others];
  const whole = h("p", { class: "clause", dir: "auto" }, clauses[0]?.text);
  const list = select(
    clauses.map(({ paragraph, text }, index) => [
      String(index),
      `${session.labelOf(paragraph)} ${shortened(text, LABEL_LENGTH)}`,
    ]),
    "0",
    (index) => fill(whole, clauses[Number(index)].text),
  );
  const content = h("div", { class: "stack" }, field("Clause", list), whole);
  const isChosen = await confirmed("Which clause deals with this point?", content, "Continue");
  return isChosen ? clauses[Number(list.value)] : null;
}

/** @param {CardLesson} proposed */
async function offer({ lesson, playbook, replaces }) {
  const text = textarea(lesson.text);
  const problem = h("div", { class: "stack" });
  const purpose = {
    example: "It helps to find this clause next time, and is never sent.",
    wording: `It becomes the point’s wording${replaces ? `, in place of “${replaces}”` : "."}`,
    fallback: "It gives way on the position, so it becomes a fallback.",
    point: "",
  }[lesson.kind];
  const blanks =
    "This deal’s names and figures have become blanks. Wording with a blank is never inserted.";
  const hint = lesson.kind !== "example" && lesson.text.includes("[") ? blanks : undefined;
  const content = h(
    "div",
    { class: "stack roomy" },
    problem,
    h("p", {}, purpose),
    field("Words to keep", text, hint),
    !playbook.editable &&
      h("p", { class: "soft" }, "That playbook is not yours, so this goes into a copy of it."),
  );
  let own = playbook.editable ? playbook : null;
  while (await confirmed(`Add to “${playbook.name}”?`, content, "Add")) {
    try {
      own ??= await api.playbook(playbook.id).duplicate();
      await api.playbook(own.id).teach([{ ...lesson, text: text.value }]);
      toast(`Added to “${own.name}”`);
      return;
    } catch (error) {
      fill(problem, notice("error", h("p", {}, messageOf(error))));
    }
  }
}
