/** A finished review: what needs the person first, then what was changed, then the rest. */

import { api } from "../api.js";
import { actions, bullets, button, notice, toast, whileBusy } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { counted } from "../phrases.js";
import { draftingNotes, facts, theirChanges } from "./appendix.js";
import { card } from "./card.js";
import { contractPanel } from "./contract.js";
import { download } from "./downloads.js";
import { entriesOf, groupOf } from "./entries.js";
import { Session } from "./session.js";
import { troubleSummary, troubleWarnings } from "./troubles.js";

/** @import { App } from "../main.js" */
/** @import { ReviewSummary } from "../shapes.js" */
/** @import { Entry } from "./entries.js" */

const CARD_GROUPS = /** @type {const} */ ([
  "for_person",
  "changed",
  "checked",
  "not_found",
  "no_change",
]);

/**
 * @param {App} app
 * @param {ReviewSummary} summary
 */
export async function resultsScreen(app, summary) {
  const server = api.review(summary.id);
  const [view, contract] = await Promise.all([server.view(), server.contract()]);
  const session = new Session(app, summary, view, contract);
  const status = h("div", { class: "stack", "aria-live": "polite" });
  const list = new CardList(session);
  let shown = "";
  session.addEventListener("change", () => {
    // Drawn only when it changes, since one of its buttons may be at work and hold the focus.
    const state = JSON.stringify([session.hasWritten, ...session.troubles]);
    if (state !== shown) fill(status, troubleSummary(session));
    shown = state;
    list.draw();
  });
  list.draw();
  if (session.mirror) whileBusy(list.element, () => meetDocument(session, status));

  const { notices } = view.report;
  const body = h(
    "div",
    { class: "scroll" },
    heading(session),
    app.word && !session.mirror && otherDocument(session),
    status,
    notices.length > 0 &&
      notice("info", notices.length > 1 ? bullets(notices) : h("p", {}, notices[0])),
    list.element,
    facts(session),
  );
  return h(
    "div",
    { class: "results" },
    !session.mirror && contractPanel(session),
    h("div", { class: "side" }, body, footer(session)),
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

/** @param {Session} session */
function heading({ summary, view: { report } }) {
  const about = [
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

/** @param {Session} session */
function footer(session) {
  const get = (/** @type {"with-changes" | "clean"} */ kind) => () =>
    download(session, kind, troubleWarnings);
  return h(
    "div",
    { class: "footer" },
    button("With changes", get("with-changes"), {
      look: "primary",
      icon: "download",
      name: "Download with changes",
    }),
    button("Clean", get("clean"), { icon: "download", name: "Download clean" }),
  );
}

/** Redraws only the cards that changed, so that half-written wording on the others survives. */
class CardList {
  /** @type {Map<string, {signature: string, element: HTMLElement}>} */
  #cards = new Map();
  #groups = {
    for_person: group("Needs you", true),
    changed: group("Changed", true),
    checked: group("Checked", false),
    not_found: group("Not found", false),
    no_change: group("No change", false),
    theirs: group("Their changes", false),
    notes: group("Drafting notes", false),
  };
  #allSettled = h("p", { class: "settled" }, icon("check"), "Nothing is waiting for you.");

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const groups = Object.values(this.#groups).map((each) => each.element);
    this.element = h("div", { class: "groups", tabIndex: -1 }, this.#allSettled, groups);
  }

  draw() {
    const focused = document.activeElement;
    const held = focused?.closest("article");
    const next = held?.nextElementSibling ?? held?.previousElementSibling;
    const entries = entriesOf(this.session.view.report, this.session.troubles);
    for (const name of CARD_GROUPS) {
      const own = entries.filter((entry) => groupOf(entry) === name);
      this.#groups[name].show(own.map((entry) => this.#card(entry)));
    }
    this.#groups.theirs.show(theirChanges(this.session));
    this.#groups.notes.show(draftingNotes(this.session));
    this.#allSettled.hidden = entries.some(({ outcome }) => outcome === "for_person");

    // A settled card leaves for another group. The keyboard goes on to the one that takes its place.
    if (!held) return;
    const redrawn = this.#cards.get(held.dataset.item ?? "")?.element;
    const stayed = redrawn?.className === held.className ? redrawn : null;
    const heir = [focused, stayed, next, this.element].find((each) => each?.isConnected);
    /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { id } = entry.item;
    const { view, troubles, warnings } = this.session;
    const signature = JSON.stringify([entry, view.cards[id], troubles.get(id), warnings.get(id)]);
    const known = this.#cards.get(id);
    const element = known?.signature === signature ? known.element : card(this.session, entry);
    this.#cards.set(id, { signature, element });
    return element;
  }
}

/**
 * @param {string} title
 * @param {boolean} open
 */
function group(title, open) {
  const count = h("span", { class: "count" });
  const cards = h("div", { class: "stack" });
  const summary = h("summary", {}, h("h2", {}, title), count);
  const element = h("details", { class: "group", open, "aria-label": title }, summary, cards);
  return {
    element,
    /** @param {HTMLElement[]} members */
    show(members) {
      element.hidden = members.length === 0;
      count.textContent = String(members.length);
      fill(cards, members);
    },
  };
}
