/** The way to proofread a contract without a playbook. */

import { button } from "../controls.js";
import { h } from "../dom.js";

/** @param {() => Promise<void>} start */
export function proofreadOffer(start) {
  const hint = "References, defined terms, figures and blanks, with no playbook and no model.";
  return h(
    "div",
    { class: "stack" },
    button("Only proofread it", start),
    h("p", { class: "hint" }, hint),
  );
}
