/** A finished review: what needs the person first, then what was changed, then the rest. */

import { actions, bullets, button, notice, toast, whileBusy } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { counted } from "../phrases.js";
import { roundLinks } from "../screens/compare.js";
import { facts } from "./appendix.js";
import { contractPanel } from "./contract.js";
import { download } from "./downloads.js";
import { failures } from "./failures.js";
import { CardList } from "./list.js";
import { paperButtons } from "./papers.js";
import { requestBox } from "./requests.js";
import { Session } from "./session.js";
import { toolbar } from "./toolbar.js";
import { troubleSummary, troubleWarnings } from "./troubles.js";

/** @import { App } from "../main.js" */
/** @import { ReviewSummary } from "../shapes.js" */

/**
 * @param {App} app
 * @param {ReviewSummary} summary
 * @param {AbortSignal} left
 */
export async function resultsScreen(app, summary, left) {
  const session = await Session.open(app, summary);
  const status = h("div", { class: "stack", "aria-live": "polite" });
  const list = new CardList(session);
  const summed = h("div", {}, facts(session));
  let [shown, calls] = ["", session.view.report.spend.calls];
  const draw = () => {
    // Drawn only when it changes, since one of its buttons may be at work and hold the focus.
    const state = JSON.stringify([session.hasWritten, ...session.troubles]);
    if (state !== shown) fill(status, troubleSummary(session));
    shown = state;
    if (calls !== session.view.report.spend.calls) fill(summed, facts(session));
    calls = session.view.report.spend.calls;
    list.draw();
  };
  session.addEventListener("change", draw, { signal: left });
  // A download looks again, so a failure here can pass in silence.
  const catchUp = () => document.hidden || session.refresh().catch(() => {});
  document.addEventListener("visibilitychange", catchUp, { signal: left });
  requestAnimationFrame(() => list.element.querySelector(".panel")?.scrollIntoView());
  list.draw();
  if (session.mirror) whileBusy(list.element, () => meetDocument(session, status));

  const { skip, footer } = downloadBar(session, left);
  const body = h(
    "div",
    { class: "scroll" },
    heading(session),
    skip,
    roundLinks(summary),
    app.word && !session.mirror && otherDocument(session),
    status,
    notices(session, left),
    failures(session, left),
    requestBox(session, left),
    toolbar(session),
    list.element,
    summed,
  );
  return h(
    "div",
    { class: "results" },
    !session.mirror && contractPanel(session, left),
    h("div", { class: "side" }, body, footer),
  );
}

/**
 * Clicking Redline writes the changes. Coming back to a review only looks.
 *
 * @param {Session} session
 * @param {HTMLElement} status
 */
async function meetDocument(session, status) {
  const { app, summary } = session;
  if (app.linked.get(summary.id) !== "started") return void (await session.compare());
  app.linked.set(summary.id, "resumed");
  fill(
    status,
    h("p", { class: "soft" }, "Writing the changes into the document…"),
    h("progress", { "aria-label": "Writing" }),
  );
  await session.apply();
  const items = new Set(session.view.plan.map(({ item }) => item));
  if (items.size && !session.troubles.size)
    toast(`${counted(items.size, "change")} tracked in the document`);
}

/**
 * A later request can add to them.
 *
 * @param {Session} session
 * @param {AbortSignal} left
 */
function notices(session, left) {
  const element = h("div");
  const draw = () => {
    const said = session.view.report.notices;
    element.hidden = said.length === 0;
    fill(element, notice("info", said.length > 1 ? bullets(said) : h("p", {}, said[0])));
  };
  session.addEventListener("change", draw, { signal: left });
  draw();
  return element;
}

/** @param {Session} session */
function heading({ summary, view: { report } }) {
  const about = [
    report.documents.length > 0 && `A deal of ${report.documents.length} documents`,
    report.round > 1 && `Round ${report.round}`,
    report.party && `For ${report.party}`,
    report.playbook,
  ];
  return h(
    "header",
    { class: "heading" },
    h("h1", {}, summary.name),
    h("a", { class: "button quiet", href: "#/" }, icon("add"), "New review"),
    h("p", { class: "hint" }, about.filter(Boolean).join(" · ")),
  );
}

/** @param {Session} session */
function otherDocument({ app, summary }) {
  if (summary.documents.length) {
    return notice(
      "info",
      h("p", {}, "This review is of a deal, so the open document is left alone."),
    );
  }
  const link = () => {
    app.linked.set(summary.id, "resumed");
    return app.refresh();
  };
  return notice(
    "info",
    h("p", {}, "This review is of a file with another name, so the open document is left alone."),
    actions(button("It is the same contract", link)),
  );
}

/**
 * The download buttons, and two short ways to them: Ctrl+S, and a button ahead of the cards.
 *
 * @param {Session} session
 * @param {AbortSignal} left
 */
function downloadBar(session, left) {
  const get = (/** @type {"with-changes" | "clean"} */ kind) => () =>
    download(session, kind, troubleWarnings);
  const first = button("With changes", get("with-changes"), {
    look: "primary",
    icon: "download",
    name: "Download with changes",
  });
  first.ariaKeyShortcuts = "Control+S Meta+S";
  const shortcut = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    first.focus();
  };
  addEventListener("keydown", shortcut, { signal: left });
  const clean = button("Clean", get("clean"), { icon: "download", name: "Download clean" });
  const skip = button("Skip to downloads", () => first.focus());
  skip.classList.add("skip");
  return { skip, footer: h("div", { class: "footer" }, first, clean, paperButtons(session)) };
}
