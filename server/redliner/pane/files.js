/** Files in and out of the page. */

import { whileBusy } from "./controls.js";
import { h, icon } from "./dom.js";

/** @import { App } from "./main.js" */
/** @import { Link } from "./shapes.js" */

export const CONTRACT_FILES = ".docx,.docm,.dotx,.dotm,.doc,.rtf,.odt,.pdf";

/**
 * A place to drop a file, with a button for those who would rather browse.
 *
 * @param {App} app
 * @param {{title: string, hint: string, label: string, accept: string, multiple?: boolean}} words
 * @param {(...files: File[]) => Promise<void>} take
 */
export function dropZone(app, { title, hint, label, accept, multiple = false }, take) {
  const receive = (/** @type {File[]} */ files) =>
    files.length &&
    whileBusy(browse, () => take(...allWithinLimit(app, multiple ? files : files.slice(0, 1))));
  const picker = h("input", { type: "file", accept, multiple, hidden: true });
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    picker.value = "";
    receive(files);
  };
  const browse = h(
    "button",
    { type: "button", class: "button", onclick: () => picker.click() },
    label,
  );
  const zone = h(
    "div",
    { class: "drop" },
    icon("upload"),
    h("strong", {}, title),
    h("p", { class: "hint" }, hint),
    browse,
    picker,
  );
  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    event.preventDefault();
    zone.classList.remove("over");
    receive([...(event.dataTransfer?.files ?? [])]);
  };
  return zone;
}

/**
 * Have the screen's first drop zone take these files. False if it has none.
 *
 * @param {File[]} files
 */
export function handToDropZone(files) {
  const dataTransfer = new DataTransfer();
  for (const file of files) dataTransfer.items.add(file);
  const zone = document.querySelector(".drop");
  zone?.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  return zone !== null;
}

/**
 * A browser shows a refused upload as a broken connection, so the size is checked here too.
 *
 * @param {App} app
 * @param {File} file
 */
export function withinLimit({ me }, file) {
  if (file.size <= me.max_upload_bytes) return file;
  const limit = Math.round(me.max_upload_bytes / 2 ** 20);
  throw new Error(`“${file.name}” is over this server’s limit of ${limit} MB.`);
}

/**
 * The limit is on one upload, however many files are in it.
 *
 * @param {App} app
 * @param {File[]} files
 */
export function allWithinLimit(app, files) {
  const size = files.reduce((sum, file) => sum + withinLimit(app, file).size, 0);
  if (size <= app.me.max_upload_bytes) return files;
  throw new Error("Together, these files are over this server’s limit for one upload.");
}

/**
 * @param {App} app
 * @param {Pick<Link, "url" | "filename">} link
 */
export function save({ word }, { url, filename }) {
  const href = new URL(url, location.href).href;
  if (!word?.openInBrowser(href)) h("a", { href, download: filename }).click();
}
