/** The cards in their groups. Drawing them again moves neither the page nor the keyboard. */

import { h, icon } from "../dom.js";
import { theirChanges } from "./appendix.js";
import { card } from "./card.js";
import { groupOf, passes } from "./entries.js";
import { isOnlyProofread } from "./notes.js";

/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */

const CARD_GROUPS = /** @type {const} */ ([
  "for_person",
  "changed",
  "checked",
  "not_found",
  "no_change",
  "notes",
]);

export class CardList {
  /** @type {Map<string, {signature: string, panel: unknown, element: HTMLElement}>} */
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
  #noMatch = h("p", { class: "soft" }, "No card matches.");
  /** @type {unknown} The view that the appendices were drawn from. */
  #appendixOf = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    if (isOnlyProofread(session.view.report)) {
      this.#groups.notes = group("Drafting notes", true);
      this.#allSettled.replaceChildren(icon("check"), "Proofreading found nothing.");
    }
    const groups = Object.values(this.#groups).map((each) => each.element);
    const messages = [this.#allSettled, this.#noMatch];
    this.element = h("div", { class: "groups", tabIndex: -1 }, messages, groups);
  }

  draw() {
    const focused = document.activeElement;
    const held = focused?.closest("article");
    const next = held?.nextElementSibling ?? held?.previousElementSibling;
    const [home, top] = [held?.parentElement, held?.getBoundingClientRect().top ?? 0];
    const panels = new Map([...this.#cards].map(([id, { panel }]) => [id, panel]));
    this.#arrange();

    // A settled card leaves for another group. The keyboard goes on to the one that takes its place.
    if (held && !focused?.isConnected) {
      const redrawn = this.#cards.get(held.dataset.item ?? "")?.element;
      const heir = redrawn?.parentElement === home ? redrawn : next;
      if (heir instanceof HTMLElement && heir.isConnected) this.#hold(heir, top);
      else this.element.focus({ preventScroll: true });
    }
    for (const [id, { panel, element }] of this.#cards) {
      const isDecided = !panel && this.session.inHand?.item === id;
      const isInPlace = panel || element.parentElement === home;
      if (panels.has(id) && panel !== panels.get(id) && isInPlace && !isDecided) {
        /** @type {HTMLElement | null} */ (
          element.querySelector(".choices :is(textarea, button)")
        )?.focus();
      }
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {number} top Where on the screen it is to be, unless that is out of sight.
   */
  #hold(element, top) {
    this.element.closest(".scroll")?.scrollBy(0, element.getBoundingClientRect().top - top);
    element.scrollIntoView({ block: "nearest" });
    element.focus({ preventScroll: true });
  }

  #arrange() {
    const { entries, filter, inHand, view, places } = this.session;
    const isFiltered = Boolean(filter.words.trim() || filter.kind);
    const isInHand = (/** @type {Entry} */ { item }) => item.id === inHand?.item;
    const shown = entries.filter((entry) => isInHand(entry) || passes(entry, filter, places));
    for (const name of CARD_GROUPS) {
      const here = shown.filter(
        (each) => (isInHand(each) ? inHand?.group : groupOf(each)) === name,
      );
      const count = shown.filter((entry) => groupOf(entry) === name).length;
      const cards = here.map((entry) => this.#card(entry));
      this.#groups[name].show(cards, count, isFiltered);
    }
    const source = isFiltered ? null : view;
    if (source !== this.#appendixOf) {
      this.#groups.theirs.show(source ? theirChanges(this.session) : []);
    }
    this.#appendixOf = source;
    this.#allSettled.hidden = isOnlyProofread(view.report)
      ? entries.length > 0
      : entries.some(({ outcome }) => outcome === "for_person");
    this.#noMatch.hidden = !isFiltered || shown.length > 0;
  }

  /**
   * Only a card that has changed is drawn again, so that the caret stays where it is.
   *
   * @param {Entry} entry
   */
  #card(entry) {
    const { id } = entry.item;
    const { view, troubles, panels } = this.session;
    const panel = panels.get(id);
    const waiting = this.session.typedOn(id).filter((draft) => draft !== panel).length;
    const signature = JSON.stringify([entry, view.cards[id], troubles.get(id), waiting]);
    const known = this.#cards.get(id);
    const isSame = known?.signature === signature && known.panel === panel;
    const element = isSame ? known.element : card(this.session, entry);
    this.#cards.set(id, { signature, panel, element });
    return element;
  }
}

/**
 * @param {string} title
 * @param {boolean} open
 */
function group(title, open) {
  const badge = h("span", { class: "count" });
  const cards = h("div", { class: "stack" });
  const summary = h("summary", {}, h("h2", {}, title), badge);
  const element = h(
    "details",
    { class: "group", open, hidden: true, "aria-label": title },
    summary,
    cards,
  );
  let wasFiltered = false;
  return {
    element,
    /** @param {HTMLElement[]} members */
    show(members, count = members.length, isFiltered = false) {
      element.hidden = members.length === 0;
      if (isFiltered !== wasFiltered) element.open = isFiltered || open;
      if (members.some((member) => member.querySelector(".panel") && !member.isConnected)) {
        element.open = true;
      }
      wasFiltered = isFiltered;
      badge.textContent = String(count);
      // Those that stay are not moved, which would cost them the focus.
      const staying = new Set(members);
      for (const child of [...cards.children]) {
        if (!staying.has(/** @type {HTMLElement} */ (child))) child.remove();
      }
      let at = cards.firstElementChild;
      for (const member of members) {
        if (member === at) at = at.nextElementSibling;
        else cards.insertBefore(member, at);
      }
    },
  };
}
