/** The box for a one-off request, which works on the selected clause. */

import { actions, button, field, textarea, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { shortened } from "../phrases.js";

/** @import { Me } from "../shapes.js" */
/** @import { Session } from "./session.js" */

const LONGEST = 2000;

/** @param {{id: string}} point */
export function isRequest({ id }) {
  return id.startsWith("request:");
}

/**
 * @param {Session} session
 * @param {AbortSignal} left
 */
export function requestBox(session, left) {
  const { request } = session;
  const about = h("div", { class: "actions", "aria-live": "polite" });
  const draw = () => fill(about, selection(session));
  const ask = async () => {
    const { text, paragraphs } = request;
    if (!text.trim()) return words.focus();
    const { item } = await session.takeIn(session.server.request(text, paragraphs));
    if (request.text === text) request.text = words.value = "";
    showCard(session, item);
  };
  const go = button("Draft it", ask, { look: "primary" });
  const words = instruction(session.app.me, request.text, go, (text) => {
    request.text = text;
  });
  // Without a selection the request is about the whole contract, so a failure can pass.
  words.onfocus = () => session.readSelection().catch(() => session.select([]));
  session.addEventListener("select", draw, { signal: left });
  draw();
  return h(
    "details",
    { class: "optional", open: Boolean(request.text) },
    h("summary", {}, "Ask for a change"),
    h(
      "div",
      { class: "stack" },
      field("Your request", words, instructionHint(session.app.me)),
      about,
      actions(go),
    ),
  );
}

/**
 * A box for an instruction. Enter sends it, and Shift+Enter starts a line.
 *
 * @param {Me} me
 * @param {string} text
 * @param {HTMLElement} send
 * @param {(text: string) => void} onInput
 */
export function instruction({ engine }, text, send, onInput) {
  const box = textarea(text, onInput);
  box.maxLength = LONGEST;
  box.placeholder = engine === "offline" ? "Payment terms: at least 45 days" : "Make this mutual";
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    send.click();
  };
  return box;
}

/** @param {Me} me */
export function instructionHint({ engine }) {
  const how = engine === "offline" ? "With no model, word it as a playbook position. " : "";
  return `${how}The other side sees the change, never these words.`;
}

/** @param {Session} session */
function selection(session) {
  const { paragraphs } = session.request;
  if (!paragraphs.length) {
    return h(
      "p",
      { class: "soft" },
      "Select a clause in the contract, or name one in your request.",
    );
  }
  const place = session.places.get(paragraphs[0]);
  const added = session.view.plan.find(({ key }) => key === paragraphs[0])?.edit.new_text;
  const name = place?.number ? `clause ${place.number}` : place ? "this" : "our new clause";
  const more = paragraphs.length > 1 ? " and what follows" : "";
  const opening = shortened(place?.text ?? added ?? "", 70);
  return [
    h("p", {}, h("strong", {}, `About ${name}${more}: `), opening),
    button("Whole contract instead", () => session.select([]), { look: "quiet" }),
  ];
}

/**
 * @param {Session} session
 * @param {string} item
 */
function showCard(session, item) {
  const entry = session.entries.find((each) => each.item.id === item);
  const outcomes = { changed: "is tracked", no_change: "needs no change", for_person: "needs you" };
  if (entry) toast(`Your request ${outcomes[entry.outcome]}`);
  const card = document.querySelector(`article[data-item="${CSS.escape(item)}"]`);
  if (!(card instanceof HTMLElement)) return;
  card.closest("details")?.setAttribute("open", "");
  card.focus();
}
