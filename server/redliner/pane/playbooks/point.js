/** The form for one point. It writes straight into the point. */

import { actions, button, checkbox, field, input, select, textarea } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { capitalised } from "../phrases.js";
import { readingPanel } from "./reading.js";
import { limitFields, testFields } from "./test.js";

/** @import { Child } from "../dom.js" */
/** @import { Fallback, Point, Topic } from "../shapes.js" */
/** @import { Desk } from "./reading.js" */

const WORDING_HINT = "Clause text. {us}, {them} and the like become the contract’s own names.";

/**
 * @param {Point[]} others
 * @returns {Point}
 */
export function blankPoint(others) {
  let number = others.length + 1;
  while (others.some(({ id }) => id === `point-${number}`)) number += 1;
  return {
    ...blankFallback(),
    id: `point-${number}`,
    title: "",
    priority: "medium",
    required: false,
    comment: null,
    topic: null,
    want: true,
    whose: null,
    escalate: false,
    confirmed: null,
    examples: [],
    fallbacks: [],
    walk_away: null,
    approver: null,
    rationale: null,
    internal: {},
  };
}

/**
 * @param {Point} point
 * @param {Topic[]} topics
 * @param {Desk} desk
 */
export function pointForm(point, topics, desk) {
  const { changed } = desk;
  const [test, fallbacks, examples] = [1, 2, 3].map(() => h("div", { class: "stack roomy" }));
  const escalate = h("div");
  const drawTest = () => {
    const label = test.contains(document.activeElement) && labelOf(document.activeElement);
    const measure = topics.find(({ id }) => id === point.topic)?.measure ?? null;
    fill(test, testFields(point, topics, drawTest));
    fill(
      escalate,
      checkbox("Always ask me before changing it", point.escalate, (is) =>
        Object.assign(point, { escalate: is }),
      ),
    );
    drawFallbacks(fallbacks, point, measure, changed && edited);
    const controls = [...test.querySelectorAll("input, select")];
    /** @type {HTMLElement | undefined} */ (
      controls.find((each) => labelOf(each) === label)
    )?.focus();
  };
  const reading = readingPanel(point, point.position ? point : null, desk, drawTest);
  const edited = () => {
    changed?.();
    reading.refresh();
  };
  // To correct an unsure test is to settle it.
  test.oninput = () => Object.assign(point, { confirmed: point.confirmed || null });
  const part = (/** @type {(Child | Child[])[]} */ ...fields) =>
    h(
      "fieldset",
      { class: "stack roomy", disabled: !changed, oninput: changed, onchange: edited },
      ...fields,
    );
  const priority = select(
    ["high", "medium", "low"].map((each) => [each, capitalised(each)]),
    point.priority,
    (value) => Object.assign(point, { priority: value }),
  );
  drawTest();
  drawExamples(examples, point, changed);
  reading.refresh();
  return [
    part(
      field(
        "Title",
        input(point.title, (title) => Object.assign(point, { title })),
      ),
      field(
        "Position",
        textarea(point.position, (position) => Object.assign(point, { position })),
      ),
    ),
    reading.element,
    part(
      test,
      checkbox("Add a clause if the contract is silent", point.required, (required) =>
        Object.assign(point, { required }),
      ),
      escalate,
      field("Priority", priority),
      field("Wording", optional(textarea, point, "wording"), WORDING_HINT),
      field("Comment for the other side", optional(textarea, point, "comment")),
      internal(point, fallbacks, examples),
    ),
  ];
}

/** @param {Element | null} control */
function labelOf(control) {
  return /** @type {HTMLInputElement | null} */ (control)?.labels?.[0]?.textContent;
}

/**
 * @param {Point} point
 * @param {HTMLElement} fallbacks
 * @param {HTMLElement} examples
 */
function internal(point, fallbacks, examples) {
  return h(
    "fieldset",
    { class: "stack roomy internal" },
    h("legend", {}, icon("lock"), "Internal: never sent"),
    fallbacks,
    field("Approver", optional(input, point, "approver")),
    field("Walk-away", optional(textarea, point, "walk_away")),
    field("Rationale", optional(textarea, point, "rationale")),
    Object.entries(point.internal).map(([name, note]) =>
      field(
        name,
        textarea(note, (text) => Object.assign(point.internal, { [name]: text })),
      ),
    ),
    examples,
  );
}

/**
 * @param {HTMLElement} holder
 * @param {Point} point
 * @param {(() => void) | null} changed
 */
function drawExamples(holder, point, changed) {
  const boxes = point.examples.map((text, index) =>
    field(
      `Example ${index + 1}`,
      textarea(text, (words) => Object.assign(point.examples, { [index]: words })),
      index ? undefined : "A clause on this point. It helps to find others. Clear it to remove it.",
    ),
  );
  const add = () => {
    point.examples.push("");
    drawExamples(holder, point, changed);
    [...holder.querySelectorAll("textarea")].at(-1)?.focus();
  };
  fill(holder, boxes, changed && actions(button("Add an example", add, { icon: "add" })));
}

/**
 * @param {HTMLElement} holder
 * @param {Point} point
 * @param {string | null} measure
 * @param {(() => void) | null} changed
 */
function drawFallbacks(holder, point, measure, changed) {
  const keep = (/** @type {Fallback[]} */ fallbacks) => {
    point.fallbacks = fallbacks;
    drawFallbacks(holder, point, measure, changed);
    changed?.();
    [...holder.querySelectorAll("button")].at(-1)?.focus();
  };
  const forms = point.fallbacks.map((fallback, index) => {
    const name = `Fallback ${index + 1}`;
    const remove = () => keep(point.fallbacks.filter((each) => each !== fallback));
    return h(
      "div",
      { class: "stack roomy offer" },
      field(
        name,
        textarea(fallback.position, (position) => Object.assign(fallback, { position })),
      ),
      limitFields(fallback, measure, `${name}: `),
      field(`${name}: wording`, optional(textarea, fallback, "wording")),
      changed && actions(button(`Remove fallback ${index + 1}`, remove, { look: "quiet" })),
    );
  });
  const add = () => keep([...point.fallbacks, blankFallback()]);
  fill(holder, forms, changed && actions(button("Add a fallback", add, { icon: "add" })));
}

/**
 * @template {string} Name
 * @param {typeof input | typeof textarea} control
 * @param {Record<Name, string | null>} holder
 * @param {Name} name
 */
function optional(control, holder, name) {
  return control(holder[name], (text) => Object.assign(holder, { [name]: text.trim() || null }));
}

/** @returns {Fallback} */
function blankFallback() {
  return { position: "", wording: null, limit: null };
}
