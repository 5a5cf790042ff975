/** The form for one point. It writes straight into the point. */

import { actions, button, checkbox, field, input, select, textarea } from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { capitalised } from "../phrases.js";

/** @import { Fallback, Limit, Point, Topic } from "../shapes.js" */

/** @type {Record<string, string>} */
const EXAMPLES = { duration: "2 years", amount: "$1,000,000", percentage: "5%" };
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
 * @param {(() => void) | null} changed Null if the point is only to be read.
 */
export function pointForm(point, topics, changed) {
  const reading = h("div", { class: "stack roomy" });
  const fallbacks = h("div", { class: "stack roomy" });
  const drawTopic = () => {
    const measure = topics.find(({ id }) => id === point.topic)?.measure ?? null;
    fill(reading, point.topic && readingFields(point, topics, measure));
    drawFallbacks(fallbacks, point, measure, changed);
  };
  const topic = select(
    [["", "None: leave it to a model or a person"], ...topics.map(topicChoice)],
    point.topic ?? "",
    (id) => {
      // A limit is in the old topic's unit.
      for (const each of [point, ...point.fallbacks]) each.limit = null;
      point.topic = id || null;
      drawTopic();
    },
  );
  const priority = select(
    ["high", "medium", "low"].map((each) => [each, capitalised(each)]),
    point.priority,
    (value) => Object.assign(point, { priority: value }),
  );
  drawTopic();
  return [
    field(
      "Title",
      input(point.title, (title) => Object.assign(point, { title })),
    ),
    field(
      "Position",
      textarea(point.position, (position) => Object.assign(point, { position })),
    ),
    field("Priority", priority),
    field("Topic", topic, "With a topic, the point can be checked without a language model."),
    reading,
    checkbox("Add a clause if the contract is silent", point.required, (required) =>
      Object.assign(point, { required }),
    ),
    field("Wording", optional(textarea, point, "wording"), WORDING_HINT),
    field("Comment for the other side", optional(textarea, point, "comment")),
    h(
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
    ),
  ];
}

/**
 * @param {Point} point
 * @param {Topic[]} topics
 * @param {string | null} measure
 */
function readingFields(point, topics, measure) {
  const want = select(
    [
      ["yes", "Should say this"],
      ["no", "Should not say this"],
    ],
    point.want ? "yes" : "no",
    (value) => Object.assign(point, { want: value === "yes" }),
  );
  const statement = topics.find(({ id }) => id === point.topic)?.statement;
  return [field("The contract", want, statement), limitFields(point, measure, "")];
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
 * @param {Fallback} holder
 * @param {string | null} measure
 * @param {string} prefix
 */
function limitFields(holder, measure, prefix) {
  if (!measure) return null;
  const set = (/** @type {Partial<Limit>} */ part) => {
    const limit = { min: null, max: null, one_of: [], ...holder.limit, ...part };
    holder.limit = limit.min || limit.max || limit.one_of.length ? limit : null;
  };
  const label = (/** @type {string} */ words) => capitalised(prefix + words);
  if (measure === "jurisdiction") {
    const names = (/** @type {string} */ text) => text.split("\n").filter((line) => line.trim());
    const list = textarea(holder.limit?.one_of.join("\n") ?? "", (text) =>
      set({ one_of: names(text) }),
    );
    return field(label("acceptable places"), list, "One on each line, the preferred one first.");
  }
  const bound = (/** @type {"min" | "max"} */ end) =>
    Object.assign(
      input(holder.limit?.[end] ?? "", (text) => set({ [end]: text.trim() || null })),
      {
        placeholder: `e.g. ${EXAMPLES[measure]}`,
      },
    );
  return h(
    "div",
    { class: "pair" },
    field(label("at least"), bound("min")),
    field(label("at most"), bound("max")),
  );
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

/**
 * @param {Topic} topic
 * @returns {[string, string]}
 */
function topicChoice({ id }) {
  return [id, capitalised(id.replaceAll("_", " ").replace(/\bip\b/, "IP"))];
}

/** @returns {Fallback} */
function blankFallback() {
  return { position: "", wording: null, limit: null };
}
