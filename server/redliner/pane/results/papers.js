/** What goes with a redline: the issues list for our side, and the cover note for theirs. */

import { api } from "../api.js";
import { bullets, button, confirmed, field, notice, textarea } from "../controls.js";
import { h } from "../dom.js";
import { save } from "../files.js";
import { download } from "./downloads.js";
import { troubleWarnings } from "./troubles.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export function paperButtons(session) {
  const issues = () => download(session, "issues", () => []);
  return h(
    "div",
    { class: "papers" },
    button("Issues list", issues, { look: "quiet", icon: "download" }),
    button("Cover note", () => showCoverNote(session), { look: "quiet", icon: "comment" }),
  );
}

/**
 * Shown first, since it mostly goes into an email.
 *
 * @param {Session} session
 */
async function showCoverNote(session) {
  const link = await session.link("cover-note");
  const note = textarea(await (await api.file(link)).text());
  Object.assign(note, { readOnly: true, rows: 16 });
  const warnings = [...troubleWarnings(session), ...link.warnings];
  const status = h("span", { class: "hint", role: "status" });
  const copy = async () => {
    note.select();
    // Word's pane, and a page that is not on HTTPS, may be refused the clipboard.
    const copied = await navigator.clipboard?.writeText(note.value).then(
      () => true,
      () => false,
    );
    status.textContent = copied ? "Copied" : "It is selected: copy it with Ctrl+C or ⌘C";
  };
  const content = h(
    "div",
    { class: "stack" },
    warnings.length > 0 && notice("warning", bullets(warnings)),
    field("The note", note),
    h("div", {}, button("Copy", copy), " ", status),
  );
  if (await confirmed("Cover note", content, "Download")) {
    save(session.app, await session.link("cover-note"));
  }
}
