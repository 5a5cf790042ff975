/** The contract that is about to be reviewed: one file, or the several of a deal. */

import { button, whileBusy } from "../controls.js";
import { h, icon } from "../dom.js";
import { allWithinLimit, CONTRACT_FILES } from "../files.js";

/** @import { App } from "../main.js" */

/**
 * @param {App} app
 * @param {File[]} files
 * @param {(files: File[]) => Promise<void>} choose Go on with other files.
 */
export function chosenFiles(app, files, choose) {
  const isDeal = files.length > 1;
  const row = (/** @type {File} */ file) => {
    const name = isDeal ? `Remove ${file.name}` : "Change the file";
    const remove = () => choose(files.filter((other) => other !== file));
    return h(
      "div",
      { class: "file" },
      icon("document"),
      h("strong", {}, file.name),
      !app.word && button(isDeal ? "Remove" : "Change", remove, { look: "quiet", name }),
    );
  };
  const browse = () => {
    const picker = h("input", { type: "file", accept: CONTRACT_FILES, multiple: true });
    picker.onchange = () =>
      whileBusy(add, () => choose(allWithinLimit(app, [...files, ...(picker.files ?? [])])));
    picker.click();
  };
  const add = button("Add a document of this deal", browse, { look: "quiet", icon: "add" });
  const hint = "They are reviewed as one contract, and each gets its own redline.";
  return h(
    "div",
    { class: "stack" },
    files.map(row),
    isDeal && h("p", { class: "hint" }, hint),
    !app.word && h("div", {}, add),
  );
}
