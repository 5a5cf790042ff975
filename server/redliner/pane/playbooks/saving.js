/** Corrections to a playbook, from the first keystroke until they are saved. None is ever lost. */

import { api, Unreachable } from "../api.js";
import { button, toast } from "../controls.js";
import { h } from "../dom.js";
import { messageOf } from "../phrases.js";
import { merged } from "./merge.js";
import { cause, finished } from "./reading.js";

/** @import { App } from "../main.js" */
/** @import { Playbook, PlaybookDetail } from "../shapes.js" */

/**
 * @typedef {object} Work
 * @property {PlaybookDetail} base The version that was opened.
 * @property {PlaybookDetail} detail The same, as it is being changed.
 * @property {string} [warning]
 */

/** @type {Map<string, Work>} Corrections outlast a look at another tab. */
export const unsaved = new Map();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/**
 * @param {string} id
 * @returns {Promise<Work>}
 */
export async function opened(id) {
  const known = unsaved.get(id);
  if (known) return known;
  const base = await api.playbook(id).read();
  return { base, detail: structuredClone(base) };
}

/**
 * @param {App} app
 * @param {Work} work
 */
export function saveBar(app, work) {
  const { id } = work.base;
  const discard = () => {
    unsaved.delete(id);
    return app.refresh();
  };
  const store = async () => {
    const playbook = complete(work.detail.playbook);
    const shared = work.detail.shared === work.base.shared ? null : work.detail.shared;
    try {
      const { remarks } = await api.playbook(id).save(playbook, work.base.version, shared);
      await discard();
      toast(remarks.length ? "Playbook saved. See “Worth a look”." : "Playbook saved");
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      await recover(app, work, playbook, messageOf(error));
    }
  };
  return h(
    "div",
    { class: "footer", hidden: !unsaved.has(id) },
    button("Save", store, { look: "primary" }),
    button("Discard", discard),
  );
}

/** @param {Playbook} playbook */
function complete(playbook) {
  for (const [index, { title, position, fallbacks }] of playbook.points.entries()) {
    if (!title.trim() || !position.trim()) {
      throw new Error(`Point ${index + 1} needs both a title and a position.`);
    }
    if (fallbacks.some((each) => !each.position.trim() && (each.wording || each.limit))) {
      throw new Error(`A fallback of “${title}” needs a few words to say what it is.`);
    }
  }
  if (!playbook.points.length) throw new Error("A playbook needs at least one point.");
  return { ...playbook, points: playbook.points.map(finished) };
}

/**
 * After a refused save: the playbook was deleted or changed elsewhere, or else has a mistake.
 *
 * @param {App} app
 * @param {Work} work
 * @param {Playbook} playbook
 * @param {string} refusal
 */
async function recover(app, { base, detail }, playbook, refusal) {
  const index = /^“playbook\.points\.(\d+)/.exec(refusal)?.[1];
  if (index) throw new Error(`“${playbook.points[Number(index)].title}”: ${cause(refusal)}`);
  if (!(await api.playbooks()).some(({ id }) => id === base.id)) {
    const again = await api.importPlaybook(new File([JSON.stringify(playbook)], "playbook.json"));
    unsaved.delete(base.id);
    location.hash = `#/playbooks/${encodeURIComponent(again.id)}`;
    toast("It had been deleted elsewhere, so it was saved as a new playbook");
    return;
  }
  const now = await api.playbook(base.id).read();
  if (now.version === base.version) throw new Error(cause(refusal));
  const both = merged(base.playbook, detail.playbook, structuredClone(now.playbook));
  const clashes = both.clashes.map((title) => `“${title}”`).join(", ");
  const shared = detail.shared === base.shared ? now.shared : detail.shared;
  unsaved.set(base.id, {
    base: now,
    detail: {
      ...now,
      shared,
      playbook: both.playbook,
      readings: { ...now.readings, ...detail.readings },
    },
    warning:
      "Not saved yet: this playbook was changed elsewhere. It now shows those changes and yours." +
      `${clashes && ` Both changed ${clashes}, where yours are shown.`} Check it, and save again.`,
  });
  await app.refresh();
}
