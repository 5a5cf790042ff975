/** Telling the lawyer where the open document and the review differ, and the ways out. */

import { actions, bullets, button, notice } from "../controls.js";
import { h } from "../dom.js";
import { counted } from "../phrases.js";
import { download, openCopy } from "./downloads.js";

/** @import { Trouble } from "../word/agreement.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<Trouble, {tone: "info" | "warning" | "error", text: string}>} */
const EXPLANATIONS = {
  untracked: {
    tone: "error",
    text: "Word made this change without tracking it. Undo it in Word before you send the file.",
  },
  stuck: {
    tone: "error",
    text: "Our earlier change is still in the document. Take it out in Word, then check again.",
  },
  "moved-on": {
    tone: "warning",
    text: "Not applied: the clause has been edited since the review.",
  },
  unapplied: { tone: "warning", text: "Not in the open document. Downloads will have it." },
  undone: { tone: "info", text: "Rejected or undone in Word, so downloads leave it out." },
  uncommented: { tone: "warning", text: "Word would not add the comment." },
  misnumbered: { tone: "warning", text: "Check the new clause’s number and style in Word." },
  reworded: { tone: "info", text: "Edited in Word since. Downloads keep your wording." },
};

/**
 * @param {Session} session
 * @param {string} item
 */
export function troubleNotice(session, item) {
  const trouble = session.troubles.get(item);
  if (!trouble) return null;
  const { tone, text } = EXPLANATIONS[trouble];
  const remedy =
    (trouble === "undone" && button("Apply again", () => session.apply([item]))) ||
    (trouble === "uncommented" && button("Try again", () => session.apply())) ||
    (tone === "error" && button("Check again", () => session.apply()));
  return notice(tone, h("p", {}, text), remedy && actions(remedy));
}

/**
 * What stands above the cards when changes are missing from the document, or wrongly in it.
 *
 * @param {Session} session
 */
export function troubleSummary(session) {
  const undone = [...session.troubles].flatMap(([item, trouble]) =>
    trouble === "undone" ? item : [],
  );
  return [
    wrong(session),
    missing(session),
    undone.length > 1 &&
      notice(
        "info",
        h("p", {}, `${counted(undone.length, "change")} are no longer in the document.`),
        actions(button("Apply them again", () => session.apply(undone))),
      ),
  ];
}

/**
 * What a download from Word would get wrong.
 *
 * @param {Session} session
 */
export function troubleWarnings(session) {
  return /** @type {const} */ (["untracked", "stuck", "uncommented"]).flatMap((trouble) =>
    titlesWith(session, trouble).map((title) => `${title}: ${EXPLANATIONS[trouble].text}`),
  );
}

/** @param {Session} session */
function wrong(session) {
  const titles = titlesWith(session, "untracked", "stuck");
  if (!titles.length) return null;
  if (!session.hasWritten && !titlesWith(session, "untracked").length) {
    return notice(
      "warning",
      h("p", {}, "The open document still has changes that were withdrawn."),
      actions(button("Take them out", () => session.apply())),
    );
  }
  const lead = h("strong", {}, "Put these right in Word before you send");
  return notice("error", h("p", {}, lead), bullets(titles));
}

/** @param {Session} session */
function missing(session) {
  const titles = titlesWith(session, "unapplied", "moved-on");
  if (!titles.length) return null;
  const changes = counted(titles.length, "change");
  if (!session.hasWritten) {
    return notice(
      "info",
      h("p", {}, `This review has ${changes} that the open document lacks.`),
      actions(button("Apply to this document", () => session.apply())),
    );
  }
  const causes =
    "The document may be protected, or the words may be where Word cannot edit them safely.";
  return notice(
    "warning",
    h("p", {}, h("strong", {}, `${changes} could not be applied here`)),
    bullets(titles),
    titlesWith(session, "unapplied").length > 0 && h("p", {}, causes),
    actions(
      button("Open redlined copy", () => openCopy(session, troubleWarnings)),
      button("Download", () => download(session, "with-changes", troubleWarnings)),
      button("Try again", () => session.apply()),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Trouble[]} kinds
 */
function titlesWith({ entries, troubles }, ...kinds) {
  return entries
    .filter(({ item }) => kinds.some((kind) => troubles.get(item.id) === kind))
    .map(({ title }) => title);
}
