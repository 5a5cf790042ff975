/** The playbooks that a user can choose from, and the way to add their own. */

import { api } from "../api.js";
import { badge } from "../controls.js";
import { h } from "../dom.js";
import { dropZone } from "../files.js";
import { counted } from "../phrases.js";

/** @import { App } from "../main.js" */
/** @import { PlaybookSummary } from "../shapes.js" */

/** @param {App} app */
export async function libraryScreen(app) {
  const playbooks = await api.playbooks();
  const words = {
    title: "Add your own",
    hint: "A playbook in Excel, Word, CSV or YAML, or simply your standard form",
    label: "Upload a playbook",
    accept: ".xlsx,.docx,.csv,.tsv,.txt,.md,.yaml,.yml",
  };
  const upload = dropZone(app, words, async (file) => {
    const { id } = await api.importPlaybook(file);
    location.hash = `#/playbooks/${encodeURIComponent(id)}`;
  });
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Playbooks"),
    upload,
    shelf(
      "Yours",
      playbooks.filter(({ editable }) => editable),
    ),
    shelf(
      "Shared with you",
      playbooks.filter(({ editable, owner }) => !editable && owner),
    ),
    shelf(
      "Built in",
      playbooks.filter(({ owner }) => !owner),
    ),
  );
}

/**
 * @param {string} title
 * @param {PlaybookSummary[]} playbooks
 */
function shelf(title, playbooks) {
  const rows = playbooks.map(({ id, name, points, owner, editable, shared }) => {
    const from = owner && !editable ? ` · from ${owner}` : "";
    const link = h(
      "a",
      { href: `#/playbooks/${encodeURIComponent(id)}` },
      h("strong", {}, name),
      h("span", { class: "hint" }, counted(points, "point") + from),
    );
    return h("li", {}, link, editable && shared && badge("Shared", "brand"));
  });
  return (
    rows.length > 0 &&
    h("section", { class: "stack" }, h("h2", {}, title), h("ul", { class: "rows" }, rows))
  );
}
