/** A card's change, drafted afresh to a short instruction. Nothing lands until it is applied. */

import { actions, button, field } from "../controls.js";
import { fill, h } from "../dom.js";
import { redraftDraft } from "./drafts.js";
import { redline } from "./redline.js";
import { instruction, instructionHint } from "./requests.js";

/** @import { Choice } from "../shapes.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Entry} entry
 * @param {(choice: Choice) => Promise<void>} settle
 */
export function redraftPanel(session, entry, settle) {
  const { id } = entry.item;
  const { me } = session.app;
  const state = session.redrafts.get(id) ?? { text: "" };
  session.redrafts.set(id, state);

  const outcome = h("div", { class: "stack", "aria-live": "polite" });
  const draw = () => {
    const { result } = state;
    if (!result) return;
    const apply = async () => {
      await settle({ item: id, action: "wording", edits: result.edits });
      session.redrafts.delete(id);
    };
    const edit = () => session.show(id, redraftDraft(session, entry, result));
    fill(
      outcome,
      redline(result.redline, result.edits),
      actions(button("Apply redraft", apply, { look: "primary" }), button("Edit it", edit)),
    );
  };
  const ask = async () => {
    if (!state.text.trim()) return words.focus();
    state.result = await session.server.redraft(id, state.text);
    draw();
    outcome.scrollIntoView({ block: "nearest" });
    // For what it cost. Applying looks again, so a failure here can pass in silence.
    await session.refresh().catch(() => {});
  };
  const go = button("Draft it", ask);
  const words = instruction(me, state.text, go, (text) => {
    state.text = text;
  });
  if (me.engine !== "offline") words.placeholder = "Shorter, and leave out the notice period";
  draw();
  return h(
    "div",
    { class: "stack panel" },
    field("How should it change?", words, instructionHint(me)),
    actions(
      go,
      button("Close", () => session.show(id, null)),
    ),
    outcome,
  );
}
