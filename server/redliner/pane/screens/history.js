/** The user's reviews. */

import { api, useToken } from "../api.js";
import { badge, button, confirmed, placard, toast } from "../controls.js";
import { h } from "../dom.js";
import { capitalised, counted, when } from "../phrases.js";
import { forgetJournal } from "../word/journal.js";

/** @import { App } from "../main.js" */
/** @import { ReviewSummary } from "../shapes.js" */

/** @param {App} app */
export async function historyScreen(app) {
  const reviews = await api.reviews();
  const kept = `Reviews are kept for ${counted(app.me.retention_days, "day")}.`;
  if (!reviews.length) {
    const start = h("a", { class: "button primary", href: "#/" }, "Redline a contract");
    return placard("document", "No reviews yet", h("p", {}, kept), start, account(app));
  }
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Your reviews"),
    h(
      "ul",
      { class: "rows" },
      reviews.map((review) => row(app, review)),
    ),
    h("p", { class: "hint" }, kept),
    account(app),
  );
}

/**
 * @param {App} app
 * @param {ReviewSummary} review
 */
function row(app, { id, name, status, created, party }) {
  const remove = async () => {
    const loss = h("p", {}, `“${name}” and your decisions on it will be deleted from the server.`);
    if (!(await confirmed("Delete this review?", loss, "Delete"))) return;
    await api.review(id).delete();
    forgetJournal(id);
    await app.refresh();
    toast("Review deleted");
  };
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/reviews/${id}` },
      h("strong", {}, name),
      h("span", { class: "hint" }, [when(created), party].filter(Boolean).join(" · ")),
    ),
    status !== "done" && badge(capitalised(status), status === "failed" ? "danger" : ""),
    button("", remove, { look: "quiet", icon: "trash", name: `Delete the review of ${name}` }),
  );
}

/** @param {App} app */
function account({ me }) {
  const signOut = () => {
    useToken("");
    location.reload();
  };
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
