/** A person's own wording or comment, checked as they type. */

import { actions, button, field, notice, select, textarea } from "../controls.js";
import { fill, h } from "../dom.js";
import { messageOf, shortened } from "../phrases.js";
import { excerpt } from "./redline.js";
import { editsOf } from "./wording.js";

/** @import { Choice, Edit } from "../shapes.js" */
/** @import { Session } from "./session.js" */
/** @import { Passage } from "./wording.js" */

/**
 * @typedef {object} Start What the editor opens with.
 * @property {Choice} choice
 * @property {Passage[]} passages None for a comment alone.
 * @property {Edit} remark The comment, and where it goes if no words change.
 * @property {string} [guide] What the wording should achieve.
 */

const PAUSE_MS = 300;

/**
 * @param {Session} session
 * @param {Start} start
 * @param {(choice: Choice) => Promise<void>} settle
 * @param {() => void} close
 */
export function editor(session, { choice, passages, remark, guide }, settle, close) {
  const feedback = h("div", { class: "stack", "aria-live": "polite" });
  const chosen = () => ({ ...choice, edits: withRemark(passages.flatMap(editsOf), remark) });
  const label = passages.length ? "Apply wording" : remark.reply_to ? "Add reply" : "Add comment";
  const apply = button(label, () => settle(chosen()), { look: "primary" });

  let latest = 0;
  const check = async (/** @type {number} */ turn) => {
    const { allowed, content } = await verdict(session, chosen());
    if (turn !== latest) return;
    apply.disabled = !allowed;
    fill(feedback, content);
  };
  const changed = () => {
    clearTimeout(latest);
    apply.disabled = true;
    latest = setTimeout(() => check(latest), PAUSE_MS);
  };
  changed();

  const comment = textarea(remark.comment, (text) => {
    remark.comment = text;
    changed();
  });
  return h(
    "div",
    { class: "stack panel" },
    guide && h("p", {}, guide),
    passages.flatMap((passage) => passageFields(session, passage, changed)),
    field(remark.reply_to ? "Reply to the other side" : "Comment for the other side", comment),
    feedback,
    actions(apply, button("Cancel", close)),
  );
}

/**
 * @param {Session} session
 * @param {Passage} passage
 * @param {() => void} changed
 */
function passageFields(session, passage, changed) {
  const words = textarea(passage.text, (text) => {
    passage.text = text;
    changed();
  });
  if (passage.original !== null) {
    const number = session.numberOf(passage.paragraph);
    return [field(number ? `Wording of ${number}` : "Wording", words)];
  }
  /** @type {[string, string][]} */
  const places = session.contract.paragraphs
    .filter(({ id, story, text }) => id === passage.paragraph || (story === "body" && text.trim()))
    .map(({ id, number, text }) => [id, shortened(`${number} ${text}`.trim(), 60)]);
  const after = select(places, passage.paragraph, (paragraph) => {
    Object.assign(passage, { paragraph, like: null });
    changed();
  });
  return [field("New paragraph", words), field("Insert after", after)];
}

/**
 * @param {Edit[]} edits
 * @param {Edit} remark
 */
function withRemark(edits, remark) {
  const comment = remark.comment.trim();
  if (!comment) return edits;
  if (!edits.length || remark.reply_to) return [...edits, { ...remark, comment }];
  return [{ ...edits[0], comment }, ...edits.slice(1)];
}

/**
 * @param {Session} session
 * @param {Choice} choice
 */
async function verdict(session, choice) {
  if (!choice.edits?.length) return { allowed: false, content: [] };
  try {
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
