/** The fields of a point's test: its topic, whose clause it is, and its limit. */

import { checkbox, field, input, select, textarea } from "../controls.js";
import { h } from "../dom.js";
import { capitalised } from "../phrases.js";

/** @import { Fallback, Limit, Point, Topic } from "../shapes.js" */

/** @type {Record<string, string>} */
const EXAMPLES = {
  duration: "2 years",
  amount: "$1,000,000",
  percentage: "5%",
  cap: "12 months’ fees",
};
/** @type {Limit} */
const NO_LIMIT = {
  min: null,
  max: null,
  target: null,
  one_of: [],
  none_of: [],
  exclusive: false,
  mutual: false,
};

/**
 * @param {Point} point
 * @param {Topic[]} topics
 * @param {() => void} redraw For when a choice changes which fields there are.
 */
export function testFields(point, topics, redraw) {
  const topic = topics.find(({ id }) => id === point.topic);
  const named = [...topics].sort((a, b) => a.name.localeCompare(b.name));
  const topicField = select(
    [
      ["", "None: leave it to a model or a person"],
      ...named.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    ],
    point.topic ?? "",
    (id) => {
      // A limit is in the old topic's unit. To choose none is to confirm that there is none.
      for (const each of [point, ...point.fallbacks]) each.limit = null;
      Object.assign(point, { topic: id || null, whose: null, confirmed: id ? null : true });
      redraw();
    },
  );
  if (!topic) return [field("Topic", topicField, "With a topic, the point is checked offline.")];
  const want = select(
    [
      ["yes", "Should say this"],
      ["no", "Should not say this"],
    ],
    point.want ? "yes" : "no",
    (value) => Object.assign(point, { want: value === "yes" }),
  );
  const whose = select(
    [
      ["", "Work it out"],
      ["us", "Ours"],
      ["them", "Theirs"],
      ["either", "Either side’s"],
    ],
    point.whose ?? "",
    (value) => Object.assign(point, { whose: value || null }),
  );
  const mutual = checkbox("Accept it only if it is mutual", Boolean(point.limit?.mutual), (is) => {
    point.limit = is ? { ...NO_LIMIT, mutual: true } : null;
    redraw();
  });
  const isSided = topic.party !== "both";
  return [
    field("Topic", topicField, topic.statement),
    h(
      "div",
      { class: "pair" },
      field("The contract", want),
      isSided && field(topic.party === "bound" ? "Whose duty" : "Whose right", whose),
    ),
    !point.limit?.mutual && limitFields(point, topic.measure, ""),
    (isSided || point.limit?.mutual) && mutual,
  ];
}

/**
 * @param {Fallback} holder
 * @param {string | null} measure
 * @param {string} prefix
 */
export function limitFields(holder, measure, prefix) {
  if (!measure) return null;
  let limit = { ...NO_LIMIT, ...holder.limit, mutual: false };
  const set = (/** @type {Partial<Limit>} */ part) => {
    limit = { ...limit, ...part };
    const { min, max, target, one_of, none_of } = limit;
    holder.limit = min || max || target || one_of.length || none_of.length ? limit : null;
  };
  const label = (/** @type {string} */ words) => capitalised(prefix + words);
  const places = (/** @type {"one_of" | "none_of"} */ list) =>
    textarea(limit[list].join("\n"), (text) =>
      set({ [list]: text.split("\n").filter((line) => line.trim()) }),
    );
  if (measure === "jurisdiction") {
    return h(
      "div",
      { class: "stack roomy" },
      field(label("acceptable places"), places("one_of"), "One a line, the preferred one first."),
      (!prefix || limit.none_of.length > 0) && field(label("places to avoid"), places("none_of")),
    );
  }
  // A bare figure and a bound are two ways to say one thing, so typing either clears the other.
  const figure = (/** @type {"min" | "max" | "target"} */ name) => {
    const box = input(limit[name], (text) => {
      const others = name === "target" ? /** @type {const} */ (["min", "max"]) : ["target"];
      for (const [other, control] of Object.entries(boxes)) {
        if (!text.trim() || !others.some((each) => each === other)) continue;
        control.value = "";
        set({ [other]: null });
      }
      set({ [name]: text.trim() || null });
    });
    return Object.assign(box, { placeholder: `e.g. ${EXAMPLES[measure]}` });
  };
  /** @type {Record<string, HTMLInputElement>} */
  const boxes = { min: figure("min"), max: figure("max"), target: figure("target") };
  return h(
    "div",
    { class: "stack roomy" },
    limit.target && field(label("this figure, or better for us"), boxes.target),
    h(
      "div",
      { class: "pair" },
      field(label("at least"), boxes.min),
      field(label("at most"), boxes.max),
    ),
    (!prefix || limit.exclusive) &&
      checkbox(label("refuse that figure itself too"), limit.exclusive, (exclusive) =>
        set({ exclusive }),
      ),
  );
}
