/** How a point is read: its test as a sentence, a clause on either side of it, and one to try. */

import { actions, badge, button, field, notice, textarea } from "../controls.js";
import { fill, h } from "../dom.js";
import { messageOf } from "../phrases.js";
import { marks } from "../results/redline.js";

/** @import { api } from "../api.js" */
/** @import { Point, PointReading, Reading, Tryout } from "../shapes.js" */

/**
 * @typedef {object} Desk What a point's form needs of its playbook.
 * @property {ReturnType<typeof api.playbook>} server
 * @property {() => string | null} side
 * @property {(() => void) | null} changed Null if the playbook is only to be read.
 * @property {(reading: PointReading, more: Point[]) => void} onRead `more` are the
 *   further things that its position asks.
 */

const OUTCOMES = {
  passes: "Would pass",
  changed: "Would be changed",
  for_person: "Would go to you",
  not_found: "Not found",
};
const NO_TEST =
  "It has no test, so Redliner shows you the likeliest clauses and proposes your wording.";

/**
 * @param {Point} point
 * @param {Point | null} saved Null for a new point.
 * @param {Desk} desk
 * @param {() => void} onNewTest For when the reading has changed the point's test.
 */
export function readingPanel(point, saved, desk, onNewTest) {
  let before = saved && structuredClone(saved);
  let asked = 0;
  const shown = h("div", { class: "stack", "aria-live": "polite" });
  const confirm = button("That’s right", () => {
    point.confirmed = true;
    desk.changed?.();
    return refresh();
  });
  confirm.hidden = true;

  async function refresh() {
    asked += 1;
    const [turn, sent] = [asked, structuredClone(point)];
    if (!point.title.trim() || !point.position.trim()) {
      fill(
        shown,
        h("p", { class: "hint" }, "Give it a title and a position to see how it is read."),
      );
      return;
    }
    // Nobody confirms a reading that they have not yet seen.
    confirm.disabled = !point.confirmed;
    shown.setAttribute("aria-busy", "true");
    if (!shown.hasChildNodes()) fill(shown, h("p", { class: "hint" }, "Reading it…"));
    const reading = await desk.server.reading(finished(sent), before, desk.side()).catch(messageOf);
    if (turn !== asked) return;
    shown.removeAttribute("aria-busy");
    if (typeof reading === "string") fill(shown, notice("warning", h("p", {}, cause(reading))));
    else if (shown.isConnected && testOf(point) === testOf(sent)) take(reading);
  }

  /** @param {Reading} reading */
  function take(reading) {
    const [read, ...more] = reading.points;
    if (testOf(read) !== testOf(point)) {
      const { topic, want, limit, whose, escalate, confirmed } = read;
      Object.assign(point, { topic, want, limit, whose, escalate, confirmed });
      for (const [index, each] of finished(point).fallbacks.entries()) {
        each.limit = read.fallbacks[index]?.limit ?? null;
      }
      onNewTest();
    }
    before = read;
    desk.onRead(reading, more);
    fill(shown, described(reading, point));
    confirm.hidden = !desk.changed || !reading.test || point.confirmed === true;
    confirm.disabled = false;
    confirm.classList.toggle("primary", reading.held);
  }

  const element = h(
    "section",
    { class: "stack reading" },
    h("p", { class: "label" }, "How Redliner reads it"),
    shown,
    actions(confirm),
    trying(point, desk),
  );
  return { element, refresh };
}

/**
 * @param {Reading} reading
 * @param {Point} point
 */
function described({ test, held, cautions, samples, role }, { confirmed }) {
  const tried = [samples.passing, samples.failing].flatMap((each) => (each ? outcome(each) : []));
  const waits = "It edits nothing until you confirm it, or correct it below.";
  return [
    h(
      "p",
      {},
      test ? h("strong", {}, test) : NO_TEST,
      " ",
      test && confirmed && badge("Confirmed", "brand"),
    ),
    ...cautions.map((caution) => notice("warning", h("p", {}, caution))),
    held && !cautions.length && notice("warning", h("p", {}, `This reading is unsure. ${waits}`)),
    ...tried,
    tried.length > 0 && h("p", { class: "hint" }, `Tried as the ${role}.`),
  ];
}

/**
 * @param {Tryout} tryout
 * @param {boolean} [withReason]
 */
function outcome({ clause, outcome: end, reason, redline }, withReason = false) {
  const clauses = redline.map(({ pieces }) => marks(pieces));
  const isShown = redline.some(({ pieces }) => pieces.some(({ kind }) => kind !== "inserted"));
  return h(
    "div",
    { class: "labelled" },
    h("p", { class: `label ${end}` }, OUTCOMES[end]),
    withReason && h("p", {}, reason),
    !isShown && !withReason && h("p", { class: "clause", dir: "auto" }, clause),
    clauses.map((words) => h("p", { class: "clause", dir: "auto" }, words)),
  );
}

/**
 * @param {Point} point
 * @param {Desk} desk
 */
function trying(point, { server, side }) {
  const result = h("div", { class: "stack", "aria-live": "polite" });
  const clause = textarea("", () => fill(result));
  const run = async () => {
    if (!clause.value.trim()) throw new Error("Paste a clause to try.");
    const tryout = await server.tryout(finished(point), clause.value, side()).catch((error) => {
      throw new Error(cause(messageOf(error)));
    });
    fill(result, outcome(tryout, true));
  };
  return h(
    "details",
    { class: "optional" },
    h("summary", {}, "Try a clause"),
    h(
      "div",
      { class: "stack" },
      field(
        "Clause to try",
        clause,
        "Call the parties by their roles, such as Customer or Recipient.",
      ),
      actions(button("Try it", run)),
      result,
    ),
  );
}

/**
 * Without the fallbacks and examples that have been added and not yet written.
 *
 * @param {Point} point
 */
export function finished(point) {
  const fallbacks = point.fallbacks.filter(({ position }) => position.trim());
  return { ...point, fallbacks, examples: point.examples.filter((text) => text.trim()) };
}

/** @param {Point} point */
function testOf(point) {
  const { topic, want, limit, whose, escalate, confirmed, fallbacks } = finished(point);
  const limits = [limit, ...fallbacks.map((each) => each.limit)];
  const sorted = limits.map((each) => each && Object.entries(each).sort());
  return JSON.stringify([topic, want, whose, escalate, confirmed, sorted]);
}

/**
 * The server's sentence, without the name of the field in its request.
 *
 * @param {string} message
 */
export function cause(message) {
  return message.replace(/^“[\w.]+” is wrong: (.)/, (_, first) => first.toUpperCase());
}
