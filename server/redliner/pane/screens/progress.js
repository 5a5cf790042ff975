/** A review: its progress while it runs, then its results or why there are none. */

import { api, Gone, Unreachable } from "../api.js";
import { actions, button, placard, toast } from "../controls.js";
import { h } from "../dom.js";
import { resultsScreen } from "../results/screen.js";

/** @import { App } from "../main.js" */
/** @import { ReviewSummary } from "../shapes.js" */

const POLL_MS = 400;

/**
 * @param {App} app
 * @param {string} id
 * @param {AbortSignal} left
 */
export async function reviewScreen(app, id, left) {
  const review = await api
    .review(id)
    .status()
    .catch((error) => {
      if (!(error instanceof Gone)) throw error;
    });
  if (!review) {
    app.sessions.delete(id);
    if (!left.aborted) location.replace("#/");
    toast("That review is no longer there");
    return h("div");
  }
  if (review.status === "done") return resultsScreen(app, review, left);
  if (isUnderWay(review)) return progress(app, review, left);
  const again = actions(
    button("Run again", () => runAgain(app, id), { look: "primary" }),
    h("a", { class: "button", href: "#/" }, "Start again"),
  );
  return review.status === "failed"
    ? placard("error", "The review failed", h("p", {}, review.error), again)
    : placard("info", "Review cancelled", h("p", {}, "Nothing was changed."), again);
}

/**
 * @param {App} app
 * @param {ReviewSummary} review
 * @param {AbortSignal} left
 */
function progress(app, review, left) {
  const bar = h("progress", { "aria-label": "Review progress" });
  const label = h("p", { role: "status" });
  const show = (/** @type {ReviewSummary} */ { status, progress: step }) => {
    if (step.done) bar.value = step.done / step.total;
    const text = step.label || (status === "queued" ? "Waiting to start" : "Reading the contract");
    if (label.textContent !== text) label.textContent = text;
  };

  const poll = async () => {
    try {
      const latest = await api.review(review.id).status();
      if (!isUnderWay(latest)) return left.aborted || app.refresh();
      show(latest);
    } catch (error) {
      if (!(error instanceof Unreachable)) return left.aborted || app.refresh();
      label.textContent = "Waiting for the server. The review will carry on when it is back.";
    }
    return left.aborted || setTimeout(poll, POLL_MS);
  };
  show(review);
  setTimeout(poll, POLL_MS / 2);
  return placard(
    "document",
    `Reviewing ${review.name}`,
    bar,
    label,
    button("Cancel", api.review(review.id).cancel),
  );
}

/**
 * It goes on under a new id, and pays for no reply that it already has.
 *
 * @param {App} app
 * @param {string} failed
 */
async function runAgain(app, failed) {
  const { id } = await api.review(failed).runAgain();
  const link = app.linked.get(failed);
  if (link) app.linked.set(id, link);
  location.replace(`#/reviews/${id}`);
}

/** @param {ReviewSummary} review */
function isUnderWay({ status }) {
  return status === "queued" || status === "running";
}
