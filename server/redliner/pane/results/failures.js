/** Points that the model gave no answer on, and the way to ask again. */

import { actions, button, notice, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { counted } from "../phrases.js";

/** @import { Session } from "./session.js" */

const UNANSWERED = ["CALL_FAILED", "BUDGET", "UNREADABLE_REPLY"];

/**
 * @param {Session} session
 * @param {AbortSignal} left
 */
export function failures(session, left) {
  const failed = () =>
    session.view.report.points.filter(
      ({ code, outcome, undone }) =>
        UNANSWERED.includes(code ?? "") && outcome === "for_person" && !undone,
    ).length;
  const runAgain = async () => {
    const before = failed();
    await session.takeIn(session.server.runAgain());
    if (failed() >= before) throw new Error("The model still gave no answer. Each card says why.");
    toast(`${counted(before - failed(), "point")} answered`);
  };
  const words = h("p");
  const warning = notice("warning", words, actions(button("Run again", runAgain)));
  const element = h("div");
  const draw = () => {
    element.hidden = failed() === 0;
    fill(words, `The model gave no answer on ${counted(failed(), "point")}.`);
    if (element.hidden) warning.remove();
    else if (!element.firstChild) element.append(warning);
  };
  session.addEventListener("change", draw, { signal: left });
  draw();
  return element;
}
