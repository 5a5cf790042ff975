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
import { blankPoint, pointForm } from "./point.js";

/** @import { App } from "../main.js" */
/** @import { PlaybookDetail, Point, Topic } from "../shapes.js" */

const SIDES = ["recipient", "discloser", "customer", "supplier"];

/** @type {Map<string, PlaybookDetail>} Corrections outlast a look at another tab. */
const unsaved = new Map();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/**
 * @param {App} app
 * @param {string} id
 */
export async function playbookScreen(app, id) {
  const [detail, topics] = await Promise.all([
    unsaved.get(id) ?? api.playbook(id).read(),
    api.topics(),
  ]);
  const { playbook, editable, remarks } = detail;
  const footer = saveBar(app, detail);
  const changed = () => {
    unsaved.set(id, detail);
    footer.hidden = false;
  };
  const page = h(
    "div",
    { class: "page", oninput: changed },
    h("a", { class: "button quiet back", href: "#/playbooks" }, icon("back"), "Playbooks"),
    h("h1", {}, playbook.name),
    commands(app, detail),
    !editable && notice("info", h("p", {}, "To change this playbook, duplicate it.")),
    remarks.length > 0 &&
      notice("info", h("p", {}, h("strong", {}, "How your file was read")), bullets(remarks)),
    editable && settings(app, detail),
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
  return actions(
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
function points({ playbook, editable }, topics, changed) {
  const count = h("h2");
  const recount = () => fill(count, counted(playbook.points.length, "point"));

  const row = (/** @type {Point} */ point) => {
    const remove = () => {
      playbook.points.splice(playbook.points.indexOf(point), 1);
      element.remove();
      recount();
      changed();
      add.focus();
    };
    const summary = h("summary");
    const describe = () =>
      fill(
        summary,
        h("strong", {}, point.title || "New point"),
        h("span", { class: "hint" }, point.position),
        !point.topic && badge("Needs a model or a person"),
      );
    const form = h("fieldset", { class: "stack roomy", disabled: !editable, oninput: describe });
    const element = h("details", { class: "point" }, summary, form);
    // A playbook may have hundreds of points, so a form is built when it is first opened.
    element.ontoggle = () => {
      if (form.hasChildNodes()) return;
      const removal = editable && actions(button("Remove this point", remove, { icon: "trash" }));
      fill(form, pointForm(point, topics, editable ? changed : null), removal);
    };
    describe();
    return element;
  };

  const list = h("div", { class: "rows" }, playbook.points.map(row));
  const append = () => {
    const point = blankPoint(playbook.points);
    playbook.points.push(point);
    list
      .appendChild(Object.assign(row(point), { open: true }))
      .querySelector("summary")
      ?.focus();
    recount();
    changed();
  };
  const add = button("Add a point", append, { icon: "add" });
  recount();
  return h("section", { class: "stack" }, count, list, editable && actions(add));
}

/**
 * @param {App} app
 * @param {PlaybookDetail} detail
 */
function saveBar(app, detail) {
  const discard = () => {
    unsaved.delete(detail.id);
    return app.refresh();
  };
  const store = async () => {
    const { points: all } = detail.playbook;
    const gap = all.findIndex(({ title, position }) => !title.trim() || !position.trim());
    if (gap >= 0) throw new Error(`Point ${gap + 1} needs both a title and a position.`);
    await api.playbook(detail.id).save(detail);
    await discard();
    toast("Playbook saved");
  };
  return h(
    "div",
    { class: "footer", hidden: !unsaved.has(detail.id) },
    button("Save", store, { look: "primary" }),
    button("Discard", discard),
  );
}
