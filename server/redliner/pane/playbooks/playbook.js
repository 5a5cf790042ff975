/** One playbook: how it was read, and its points to correct. */

import { api } from "../api.js";
import {
  actions,
  badge,
  bullets,
  button,
  checkbox,
  confirmed,
  field,
  input,
  notice,
  select,
  toast,
} from "../controls.js";
import { fill, h, icon } from "../dom.js";
import { save } from "../files.js";
import { capitalised, counted } from "../phrases.js";
import { freeId } from "./merge.js";
import { blankPoint, pointForm } from "./point.js";
import { opened, saveBar, unsaved } from "./saving.js";

/** @import { App } from "../main.js" */
/** @import { PlaybookDetail, Point, PointReading, Topic } from "../shapes.js" */
/** @import { Desk } from "./reading.js" */

const SIDES = ["recipient", "discloser", "customer", "supplier"];

/**
 * @param {App} app
 * @param {string} id
 */
export async function playbookScreen(app, id) {
  const [work, topics] = await Promise.all([opened(id), api.topics()]);
  const { detail, warning } = work;
  const { playbook, editable, remarks } = detail;
  const footer = saveBar(app, work);
  const changed = () => {
    unsaved.set(id, work);
    footer.hidden = false;
  };
  const page = h(
    "div",
    { class: "page" },
    h("a", { class: "button quiet back", href: "#/playbooks" }, icon("back"), "Playbooks"),
    h("h1", {}, playbook.name),
    commands(app, detail),
    warning && notice("warning", h("p", {}, warning)),
    !editable && notice("info", h("p", {}, "To change this playbook, duplicate it.")),
    remarks.length > 0 &&
      notice("info", h("p", {}, h("strong", {}, "Worth a look")), bullets(remarks)),
    editable && h("div", { class: "stack roomy", oninput: changed }, settings(app, detail)),
    points(detail, topics, changed),
  );
  return h("div", { class: "side" }, h("div", { class: "scroll" }, page), footer);
}

/**
 * @param {App} app
 * @param {PlaybookDetail} detail
 */
function commands(app, { id, name, editable }) {
  const server = api.playbook(id);
  const saved = () => {
    if (unsaved.has(id)) throw new Error("Save or discard your changes first.");
    return server;
  };
  const duplicate = async () => {
    location.hash = `#/playbooks/${encodeURIComponent((await saved().duplicate()).id)}`;
    toast("This copy is yours to edit");
  };
  const remove = async () => {
    const loss = h("p", {}, `“${name}” will be deleted. Reviews that used it are not affected.`);
    if (!(await confirmed("Delete this playbook?", loss, "Delete"))) return;
    await server.delete();
    unsaved.delete(id);
    location.hash = "#/playbooks";
  };
  const learn = () => {
    saved();
    location.hash = `#/playbooks/${encodeURIComponent(id)}/learn`;
  };
  return actions(
    editable && button("Learn from past deals", learn),
    button("Duplicate", duplicate),
    button("Export", async () => save(app, await saved().link()), { name: "Export to Excel" }),
    editable && button("Delete", remove),
  );
}

/**
 * @param {App} app
 * @param {PlaybookDetail} detail
 */
function settings({ me }, detail) {
  const { playbook } = detail;
  const sides = [...new Set([...SIDES, playbook.side ?? SIDES[0]])];
  const side = select(
    [
      ["", "Either side"],
      ...sides.map((each) => /** @type {[string, string]} */ ([each, capitalised(each)])),
    ],
    playbook.side ?? "",
    (value) => Object.assign(playbook, { side: value || null }),
  );
  return [
    field(
      "Name",
      input(playbook.name, (name) => Object.assign(playbook, { name })),
    ),
    field("Speaks for", side),
    me.team &&
      checkbox("Share with everyone on this server", detail.shared, (shared) =>
        Object.assign(detail, { shared }),
      ),
  ];
}

/**
 * @param {PlaybookDetail} detail
 * @param {Topic[]} topics
 * @param {() => void} changed
 */
function points({ id, playbook, readings, editable }, topics, changed) {
  const count = h("h2");
  const recount = () => fill(count, counted(playbook.points.length, "point"));

  /** @type {(point: Point, after?: Point) => HTMLDetailsElement} */
  const added = (point, after) => {
    playbook.points.splice(after ? playbook.points.indexOf(after) + 1 : Infinity, 0, point);
    recount();
    changed();
    return row(point);
  };

  /** @type {(point: Point) => HTMLDetailsElement} */
  const row = (point) => {
    const remove = () => {
      playbook.points.splice(playbook.points.indexOf(point), 1);
      element.remove();
      recount();
      changed();
      add.focus();
    };
    const summary = h("summary");
    const describe = () => fill(summary, outline(point, readings[point.id]));
    /** @type {Desk} */
    const desk = {
      server: api.playbook(id),
      side: () => playbook.side,
      changed: editable ? changed : null,
      onRead(reading, more) {
        readings[point.id] = reading;
        describe();
        for (const ask of more.reverse()) {
          if (playbook.points.some(({ position }) => position === ask.position)) continue;
          const free = freeId(ask.id, new Set(playbook.points.map((each) => each.id)));
          element.after(added({ ...ask, id: free }, point));
          toast(`“${ask.position}” became a point of its own`);
        }
      },
    };
    const form = h("div", { class: "stack roomy", oninput: describe });
    const element = h("details", { class: "point" }, summary, form);
    // A playbook may have hundreds of points, so a form is built when it is first opened.
    element.ontoggle = () => {
      if (form.hasChildNodes()) return;
      const removal = editable && actions(button("Remove this point", remove, { icon: "trash" }));
      fill(form, pointForm(point, topics, desk), removal);
    };
    describe();
    return element;
  };

  const list = h("div", { class: "rows" }, playbook.points.map(row));
  const append = () =>
    list
      .appendChild(Object.assign(added(blankPoint(playbook.points)), { open: true }))
      .querySelector("summary")
      ?.focus();
  const add = button("Add a point", append, { icon: "add" });
  recount();
  return h("section", { class: "stack" }, count, list, editable && actions(add));
}

/**
 * @param {Point} point
 * @param {PointReading | undefined} reading
 */
function outline({ title, position }, reading) {
  const { test, held, cautions = [] } = reading ?? {};
  return [
    h("strong", {}, title || "New point"),
    h("span", { class: "hint" }, position),
    test && h("span", { class: "hint test" }, test),
    reading && !test && badge("Needs a model or a person"),
    held && badge("To confirm", "warning"),
    !held && cautions.length > 0 && badge("To look at", "warning"),
  ];
}
