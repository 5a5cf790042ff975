/** A person's own wording or comment, checked as they type. */

import { actions, button, checkbox, field, notice, select, textarea } from "../controls.js";
import { fill, h } from "../dom.js";
import { messageOf, shortened } from "../phrases.js";
import { choiceOf, newPassage } from "./drafts.js";
import { excerpt } from "./redline.js";

/** @import { Choice } from "../shapes.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Session } from "./session.js" */
/** @import { Passage } from "./wording.js" */

/** @typedef {(change: () => void) => void} Revise Makes a change to the draft, and checks it. */

const PAUSE_MS = 300;
const TYPED_NUMBER = /^\s*(\d+(\.\d*)+|\(\w{1,4}\))\s/;

/**
 * @param {Session} session
 * @param {Draft} draft
 * @param {(choice: Choice) => Promise<void>} settle
 */
export function editor(session, draft, settle) {
  const { passages, remark, guide } = draft;
  const { paragraphs } = session.contract;
  const feedback = h("div", { class: "stack", "aria-live": "polite" });
  const label = passages.length ? "Apply wording" : remark.reply_to ? "Add reply" : "Add comment";
  const apply = button(label, () => settle(choiceOf(draft, paragraphs)), { look: "primary" });

  let latest = 0;
  const check = async (/** @type {number} */ turn) => {
    if (!feedback.isConnected) return;
    const { allowed, content } = await verdict(session, draft);
    if (turn !== latest) return;
    // Never `disabled`: Tab would then pass it by, and Enter would press the next button.
    apply.ariaDisabled = allowed ? null : "true";
    fill(feedback, content);
  };
  const checkSoon = () => {
    clearTimeout(latest);
    apply.ariaDisabled = null;
    latest = setTimeout(() => check(latest), PAUSE_MS);
  };
  checkSoon();

  /** @type {Revise} */
  const revise = (change) => {
    session.revise(draft, change);
    checkSoon();
  };
  const wording = h("div", { class: "stack" }, passageFields(session, passages, revise));
  const add = () => {
    revise(() => passages.push(newPassage(passages, paragraphs)));
    fill(wording, passageFields(session, passages, revise));
    [...wording.querySelectorAll("textarea")].at(-1)?.focus();
  };
  const comment = textarea(remark.comment, (text) =>
    revise(() => Object.assign(remark, { comment: text })),
  );
  return h(
    "div",
    { class: "stack panel" },
    guide && h("p", {}, guide),
    passages.length > 0 && wording,
    field(remark.reply_to ? "Reply to the other side" : "Comment for the other side", comment),
    feedback,
    actions(
      apply,
      button("Close", () => session.show(draft.choice.item, null)),
      passages.length > 0 && button("Add a paragraph", add, { look: "quiet", icon: "add" }),
    ),
  );
}

/**
 * New paragraphs that stand together, such as a heading and its clause, move together.
 *
 * @param {Session} session
 * @param {Passage[]} passages
 * @param {Revise} revise
 */
function passageFields(session, passages, revise) {
  const names = passages.map((passage) => nameOf(session, passage));
  return passages.flatMap((passage, index) => {
    const nth = names.slice(0, index + 1).filter((name) => name === names[index]).length;
    const label = nth > 1 ? `${names[index]} (${nth})` : names[index];
    if (passage.original !== null) return clauseFields(label, passage, revise);
    const words = textarea(passage.text, (text) => revise(() => Object.assign(passage, { text })));
    const together = passages.filter(
      (each) => each.original === null && each.paragraph === passage.paragraph && !each.apart,
    );
    const moving = passage.apart ? [passage] : together;
    return [field(label, words), moving.at(-1) === passage && placeField(session, moving, revise)];
  });
}

/**
 * @param {Session} session
 * @param {Passage} passage
 */
function nameOf({ places }, { paragraph, original }) {
  if (original === null) return "New paragraph";
  const place = places.get(paragraph);
  const part = place?.is_heading ? "Heading" : "Wording";
  return place?.number ? `${part} of ${place.number}` : part;
}

/**
 * @param {string} label
 * @param {Passage} passage
 * @param {Revise} revise
 */
function clauseFields(label, passage, revise) {
  const strike =
    passage.struck !== undefined &&
    checkbox(
      `Strike the ${label.replace(/^./, (c) => c.toLowerCase())}`,
      passage.struck,
      (struck) => revise(() => Object.assign(passage, { struck })),
    );
  const words = textarea(passage.text, (text) => {
    revise(() => Object.assign(passage, { text, struck: passage.struck && false }));
    if (strike) Object.assign(strike.querySelector("input") ?? {}, { checked: false });
  });
  return [field(label, words), strike];
}

/**
 * @param {Session} session
 * @param {Passage[]} moving
 * @param {Revise} revise
 */
function placeField(session, moving, revise) {
  const [{ paragraph: home, text }] = moving;
  /** @type {[string, string][]} */
  const places = session.contract.paragraphs
    .filter(({ id, story, text: words }) => id === home || (story === "body" && words.trim()))
    .map(({ id, text: words }) => [id, shortened(`${session.labelOf(id)} ${words}`.trim(), 60)]);
  const after = select(places, home, (paragraph) =>
    revise(() => {
      const isNear = (/** @type {string | null | undefined} */ like) =>
        session.places.get(like ?? "")?.document === session.places.get(paragraph)?.document;
      // One paragraph takes its new neighbour's look. A heading and its clause keep their own.
      for (const each of moving) {
        Object.assign(each, {
          paragraph,
          like: moving.length > 1 && isNear(each.like) ? each.like : null,
        });
      }
    }),
  );
  const hint = TYPED_NUMBER.test(text) ? "If you move it, retype its number to suit." : undefined;
  return field("Insert after", after, hint);
}

/**
 * @param {Session} session
 * @param {Draft} draft
 */
async function verdict(session, draft) {
  try {
    const choice = choiceOf(draft, session.contract.paragraphs);
    if (!choice.edits?.length) return { allowed: false, content: [] };
    const { blocks, warnings, redline } = await session.server.weigh(choice);
    const content = [
      ...redline.map(({ pieces }) => excerpt(pieces)),
      ...blocks.map(({ message }) => notice("error", h("p", {}, message))),
      ...warnings.map(({ message }) => notice("warning", h("p", {}, message))),
    ];
    return { allowed: blocks.length === 0, content };
  } catch (error) {
    // Applying checks again, so a check that failed to run need not stand in the way.
    return { allowed: true, content: [notice("error", h("p", {}, messageOf(error)))] };
  }
}
