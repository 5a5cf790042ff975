/** The user's reviews. */

import { signOut } from "../account.js";
import { api } from "../api.js";
import { badge, button, confirmed, field, input, placard, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { capitalised, counted, messageOf, when } from "../phrases.js";
import { forgetJournal } from "../word/journal.js";

/** @import { App } from "../main.js" */
/** @import { ReviewSummary } from "../shapes.js" */

const PAGE = 50;
const PAUSE_MS = 250;

/** @param {App} app */
export async function historyScreen(app) {
  const list = h("ul", { class: "rows" });
  const message = h("p", { class: "soft", "aria-live": "polite" });
  /** @param {string} before The id of the review to go on from, or "" to start again. */
  const load = async (before) => {
    const search = words.value;
    const found = await api.reviews({ search, before, limit: String(PAGE + 1) });
    if (search !== words.value) return [];
    const rows = found.slice(0, PAGE).map((review) => row(app, review));
    if (before) list.append(...rows);
    else fill(list, rows);
    more.hidden = found.length <= PAGE;
    message.textContent = list.children.length ? "" : "No review matches.";
    return rows;
  };
  const more = button("Show older reviews", async () => {
    const [first] = await load(list.lastElementChild?.getAttribute("data-review") ?? "");
    first?.querySelector("a")?.focus();
  });
  let timer = 0;
  const words = input("", () => {
    clearTimeout(timer);
    timer = setTimeout(() => load("").catch((error) => fill(message, messageOf(error))), PAUSE_MS);
  });
  Object.assign(words, { type: "search", maxLength: 200, placeholder: "File, party or playbook" });

  const kept = `Reviews are kept for ${counted(app.me.retention_days, "day")}.`;
  if (!(await load("")).length) {
    const start = h("a", { class: "button primary", href: "#/" }, "Redline a contract");
    return placard("document", "No reviews yet", h("p", {}, kept), start, account(app));
  }
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Your reviews"),
    account(app),
    field("Search", words),
    message,
    list,
    more,
    h("p", { class: "hint" }, kept),
  );
}

/**
 * @param {App} app
 * @param {ReviewSummary} review
 */
function row(app, { id, name, status, created, party, documents }) {
  const remove = async () => {
    const loss = h("p", {}, `“${name}” and your decisions on it will be deleted from the server.`);
    if (!(await confirmed("Delete this review?", loss, "Delete"))) return;
    await api.review(id).delete();
    forgetJournal(id);
    app.sessions.delete(id);
    const neighbour = element.nextElementSibling ?? element.previousElementSibling;
    element.remove();
    if (neighbour) neighbour.querySelector("a")?.focus();
    else await app.refresh();
    toast("Review deleted");
  };
  const more = documents.length > 0 && `${documents.length} documents`;
  const element = h(
    "li",
    { "data-review": id },
    h(
      "a",
      { href: `#/reviews/${id}` },
      h("strong", {}, name),
      h("span", { class: "hint" }, [when(created), party, more].filter(Boolean).join(" · ")),
    ),
    status !== "done" && badge(capitalised(status), status === "failed" ? "danger" : ""),
    button("", remove, { look: "quiet", icon: "trash", name: `Delete the review of ${name}` }),
  );
  return element;
}

/** @param {App} app */
function account({ me }) {
  return (
    me.team &&
    h(
      "p",
      { class: "hint" },
      `Signed in as ${me.name}. `,
      button("Sign out", signOut, { look: "quiet" }),
    )
  );
}
