/** Buttons, fields and messages in the look of Office. */

import { fill, fixture, h, icon } from "./dom.js";
import { messageOf } from "./phrases.js";

/** @import { Child, IconName } from "./dom.js" */

const TOAST_MS = 4000;
let fieldCount = 0;
let toastTimer = 0;

/**
 * A button that shows it is busy while its action runs, and shows the error if that fails.
 *
 * @param {string} label
 * @param {() => unknown} action
 * @param {{look?: "primary" | "quiet", icon?: IconName, name?: string}} [options] `name` is for a
 *   screen reader, where the label alone says too little.
 */
export function button(label, action, options = {}) {
  const element = h(
    "button",
    { type: "button", class: `button ${options.look ?? ""}`, "aria-label": options.name },
    options.icon && icon(options.icon),
    label,
  );
  element.onclick = () => whileBusy(element, action);
  return element;
}

/**
 * @param {HTMLElement} control It keeps the focus, which a disabled one would lose.
 * @param {() => unknown} action
 */
export async function whileBusy(control, action) {
  if (control.getAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  clearAlert();
  try {
    await action();
  } catch (error) {
    showAlert(error);
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** @param {unknown} error */
function showAlert(error) {
  const dismiss = button("", clearAlert, { look: "quiet", icon: "close", name: "Dismiss" });
  fill(fixture("#alert"), notice("error", h("p", {}, messageOf(error))), dismiss);
}

export function clearAlert() {
  fill(fixture("#alert"));
}

/** @param {string} message Shown briefly, and read out. */
export function toast(message) {
  fill(fixture("#toast"), h("p", {}, icon("check"), message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(fixture("#toast")), TOAST_MS);
}

/**
 * @param {"info" | "warning" | "error"} tone
 * @param {(Child | Child[])[]} content
 */
export function notice(tone, ...content) {
  return h(
    "div",
    { class: `notice ${tone}` },
    icon(tone),
    h("div", { class: "stack" }, ...content),
  );
}

/** @param {(Child | Child[])[]} buttons */
export function actions(...buttons) {
  return h("div", { class: "actions" }, ...buttons);
}

/** @param {Child[]} items */
export function bullets(items) {
  return h(
    "ul",
    { class: "bullets" },
    items.map((item) => h("li", {}, item)),
  );
}

/**
 * @param {string} label
 * @param {string} [tone]
 */
export function badge(label, tone = "") {
  return h("span", { class: `badge ${tone}` }, label);
}

/**
 * A whole screen with one thing to say.
 *
 * @param {IconName} picture
 * @param {string} title
 * @param {(Child | Child[])[]} content
 */
export function placard(picture, title, ...content) {
  return h("div", { class: "placard" }, icon(picture), h("h1", {}, title), ...content);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  fieldCount += 1;
  control.id = `field-${fieldCount}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  return h(
    "div",
    { class: "field" },
    h("label", { htmlFor: control.id }, label),
    control,
    hint && h("p", { class: "hint", id: `${control.id}-hint` }, hint),
  );
}

/**
 * @param {[value: string, label: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} [onChange]
 */
export function select(choices, chosen, onChange) {
  const options = choices.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const element = h("select", {}, options);
  element.onchange = () => onChange?.(element.value);
  return element;
}

/**
 * @param {string | null} value
 * @param {(value: string) => void} [onInput]
 */
export function input(value, onInput) {
  const element = h("input", { type: "text", value: value ?? "" });
  element.oninput = () => onInput?.(element.value);
  return element;
}

/**
 * @param {string | null} value
 * @param {(value: string) => void} [onInput]
 */
export function textarea(value, onInput) {
  const rows = Math.min(12, 2 + Math.floor((value ?? "").length / 40));
  const element = h("textarea", { value: value ?? "", rows });
  element.oninput = () => onInput?.(element.value);
  return element;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function checkbox(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return h("label", { class: "checkbox" }, box, label);
}

/**
 * Ask before going on. Word's task panes have no `confirm`.
 *
 * @param {string} title
 * @param {Child} content
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function confirmed(title, content, yes) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("h2", {}, title),
    content,
    actions(
      button(yes, () => dialog.close("yes"), { look: "primary" }),
      Object.assign(
        button("Cancel", () => dialog.close()),
        { autofocus: true },
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
