/** Narrowing the cards down, and deciding many at once. */

import { button, checkbox, confirmed, field, input, select, toast } from "../controls.js";
import { h } from "../dom.js";
import { counted, shortened } from "../phrases.js";
import { changesWords, KINDS, passes } from "./entries.js";

/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function toolbar(session) {
  const { filter, entries } = session;
  const words = input(filter.words, (typed) => session.narrow({ words: typed }));
  words.type = "search";
  /** @type {[string, string][]} */
  const kinds = Object.entries(KINDS)
    .filter(([name, { has }]) => name === filter.kind || entries.some(has))
    .map(([name, { label }]) => [name, label]);
  const kind = select([["", "All cards"], ...kinds], filter.kind, (chosen) =>
    session.narrow({ kind: chosen }),
  );
  return h(
    "details",
    { class: "optional toolbar", open: Boolean(filter.words || filter.kind) },
    h("summary", {}, "Filter, or decide several"),
    h(
      "div",
      { class: "pair" },
      field("Find", words),
      field("Show", kind),
      button("Apply proposals…", () => decideSeveral(session, "proposal")),
      button("Leave as they are…", () => decideSeveral(session, "leave")),
    ),
  );
}

/**
 * Offers the open cards that the filter lets through. What the other side wrote starts unticked,
 * since leaving it agrees to it.
 *
 * @param {Session} session
 * @param {"proposal" | "leave"} action
 */
async function decideSeveral(session, action) {
  const isLeaving = action === "leave";
  const open = session.entries.filter(
    (entry) =>
      entry.outcome === "for_person" &&
      passes(entry, session.filter, session.places) &&
      (isLeaving ? !entry.item.edits.length : changesWords(entry.item.proposal)),
  );
  if (!open.length) {
    throw new Error(
      `None of the cards shown ${isLeaving ? "needs you" : "has a proposal waiting"}.`,
    );
  }
  const ticked = new Set(open.filter((entry) => !(isLeaving && KINDS.theirs.has(entry))));
  const boxes = open.map((entry) =>
    checkbox(nameOf(session, entry), ticked.has(entry), (isTicked) =>
      isTicked ? ticked.add(entry) : ticked.delete(entry),
    ),
  );
  const [title, yes] = isLeaving
    ? ["Leave these as they are?", "Leave them"]
    : ["Apply these proposals?", "Apply them"];
  if (!(await confirmed(title, h("div", { class: "stack" }, boxes), yes))) return;

  const chosen = open.filter((entry) => ticked.has(entry));
  const refusals = await session.decideAll(chosen.map(({ item }) => ({ item: item.id, action })));
  toast(`${counted(chosen.length - refusals.size, "card")} settled`);
  const refused = chosen
    .filter(({ item }) => refusals.has(item.id))
    .map((entry) => `“${entry.title}” is still open. ${refusals.get(entry.item.id)}`);
  if (refused.length) throw new Error(refused.join(" "));
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
function nameOf(session, { title, paragraph, point, reason, thread }) {
  const number = session.labelOf(paragraph);
  const about = point ? "" : `: ${shortened(thread?.text ?? reason, 80)}`;
  return `${title}${number ? `, ${number}` : ""}${about}`;
}
