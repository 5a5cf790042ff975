/** The ways to settle an item, at the foot of its card. */

import { actions, badge, button, notice, toast } from "../controls.js";
import { h } from "../dom.js";
import { teachingButtons } from "../playbooks/teaching.js";
import { commentDraft, fallbackDraft, wordingDraft } from "./drafts.js";
import { editor } from "./editor.js";
import { changesWords, putsBack } from "./entries.js";
import { redline } from "./redline.js";
import { redraftPanel } from "./redraft.js";

/** @import { Choice, Decision, Item, Marked, Offer } from "../shapes.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Entry} entry
 */
export function choices(session, entry) {
  const { id } = entry.item;
  const panel = session.panels.get(id);
  const element = h(
    "div",
    { class: "choices" },
    panel === "offers" && offers(session, entry),
    panel === "redraft" && redraftPanel(session, entry, (choice) => settle(session, entry, choice)),
    typeof panel === "object" &&
      editor(session, panel, (choice) => settle(session, entry, choice, panel)),
    !panel && buttons(session, entry),
  );
  element.onkeydown = ({ key, isComposing }) => {
    if (key === "Escape" && !isComposing) session.show(id, null);
  };
  const waiting = session.typedOn(id).filter((draft) => draft !== panel);
  return [...waiting.map((draft) => reminder(session, draft)), element];
}

/**
 * @param {Session} session
 * @param {Draft} draft
 */
function reminder(session, draft) {
  return notice(
    "info",
    h("p", {}, `The ${draft.purpose} that you typed is not applied yet.`),
    actions(
      button("Go on editing", () => session.show(draft.choice.item, draft)),
      button("Discard", () => session.discard(draft), { look: "quiet" }),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
function buttons(session, entry) {
  const { item, outcome, point, thread, paragraph } = entry;
  const look = outcome === "for_person" ? undefined : "quiet";
  const lead = /** @type {const} */ ({ look: look ?? "primary" });
  const decide = (/** @type {Omit<Choice, "item">} */ choice) => () =>
    settle(session, entry, { ...choice, item: item.id });
  const edit = (/** @type {typeof wordingDraft} */ start) => () =>
    session.show(item.id, start(session, entry));

  const withdrawn = session.view.cards[item.id].taken_back?.decision;
  const again = withdrawn && asChoice(withdrawn, item);
  const proposes =
    changesWords(item.proposal) && ![item.decision?.action, again?.action].includes("proposal");
  const asks = !changesWords(item.edits) && !changesWords(item.proposal);
  const adds = (item.edits.length ? item.edits : item.proposal).filter((e) => e.op !== "comment");
  const live = outcome !== "no_change" || item.decision !== null;
  const theirs = putsBack(entry);
  const apply = entry.isNote ? "Fix" : "Apply proposal";
  const propose = item.undone ? "Apply again" : theirs ? "Put it back" : apply;
  const comment = thread ? "Reply" : item.edits.length ? "Edit comment" : "Draft a comment";
  const leave = item.edits.length ? "Withdraw" : theirs ? "Let it stand" : "Leave as is";
  return actions(
    again && button("Apply again", decide(again), lead),
    proposes && button(propose, decide({ action: "proposal" }), lead),
    asks && (!point || point.ambiguity) && paragraph && button(comment, edit(commentDraft), lead),
    live &&
      item.fallbacks.length > 0 &&
      button("Use a fallback", () => session.show(item.id, "offers"), { look }),
    !thread && button("Edit wording", edit(wordingDraft), { look }),
    (point || paragraph) &&
      !entry.isNote &&
      button("Redraft", () => session.show(item.id, "redraft"), { look }),
    adds.length > 0 &&
      adds.every(({ op }) => op === "insert_after") &&
      button("Choose where", () => chooseWhere(session, entry), { look }),
    outcome !== "no_change" &&
      item.decision?.action !== "leave" &&
      button(leave, decide({ action: "leave" }), { look }),
    teachingButtons(session, entry),
  );
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
function chooseWhere(session, entry) {
  session.show(entry.item.id, wordingDraft(session, entry));
  document.activeElement?.closest(".panel")?.querySelector("select")?.focus();
}

/**
 * @param {Decision} decision
 * @param {Item} item
 * @returns {Omit<Choice, "item">}
 */
function asChoice({ action, fallback, edits }, { proposal }) {
  if (action !== "proposal") return { action, fallback, edits };
  return JSON.stringify(edits) === JSON.stringify(proposal)
    ? { action }
    : { action: "wording", edits };
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
function offers(session, entry) {
  const { id, fallbacks } = entry.item;
  const marked = session.view.cards[id].fallbacks;
  return h(
    "div",
    { class: "stack panel" },
    fallbacks.map((each, index) => offer(session, entry, each, marked[index])),
    actions(button("Cancel", () => session.show(id, null))),
  );
}

/**
 * @param {Session} session
 * @param {Entry} entry
 * @param {Offer} offered
 * @param {Marked[]} marked
 */
function offer(session, entry, offered, marked) {
  const { rank, position, approver, edits } = offered;
  const { item, point } = entry;
  const use = () => settle(session, entry, { item: item.id, action: "fallback", fallback: rank });
  const write = () => session.show(item.id, fallbackDraft(session, entry, offered, marked));
  return h(
    "div",
    { class: "stack offer" },
    h(
      "p",
      { class: "badges" },
      h("strong", {}, `Fallback ${rank}`),
      approver && badge(`Needs approval: ${approver}`, "warning"),
      point?.meets_fallback === rank && badge("The clause meets this"),
      point?.history.some((round) => round.fallback === rank) && badge("Offered before"),
    ),
    h("p", {}, position),
    redline(marked, edits),
    actions(
      edits.length > 0 &&
        item.decision?.fallback !== rank &&
        button(`Use fallback ${rank}`, use, { look: "primary" }),
      button(`${edits.length ? "Edit" : "Write"} fallback ${rank}`, write),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Entry} entry
 * @param {Choice} choice
 * @param {Draft} [draft]
 */
async function settle(session, { item, title }, choice, draft) {
  await session.decide(choice, draft);
  const trouble = session.troubles.get(item.id);
  const left = item.edits.length ? "change withdrawn" : "left as it is";
  if (!trouble) toast(`${title}: ${choice.action === "leave" ? left : "applied"}`);
  // What could not be taken out for sure is put under the lawyer's cursor.
  const stuck = trouble === "stuck" && item.edits.at(0);
  if (stuck) await session.reveal(stuck.paragraph, item.id);
}
