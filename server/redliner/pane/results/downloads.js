/** Handing over a file, after any warnings about it. */

import { api } from "../api.js";
import { bullets, button, confirmed, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { save } from "../files.js";
import { counted, shortened } from "../phrases.js";

/** @import { Link } from "../shapes.js" */
/** @import { Session } from "./session.js" */

/** @typedef {(session: Session) => string[]} Doubts What the pane knows and the server does not. */

const OVERTAKEN =
  "The cards were out of date, and now show decisions that they did not. This file holds those too.";

/**
 * @param {Session} session
 * @param {"with-changes" | "clean" | "report" | "issues"} kind
 * @param {Doubts} doubts
 */
export async function download(session, kind, doubts) {
  const link = await cleared(session, kind, doubts, "Download anyway");
  if (!link) return;
  save(session.app, link);
  toast(`Downloading ${link.filename}`);
}

/**
 * @param {Session} session
 * @param {Doubts} doubts
 */
export async function openCopy(session, doubts) {
  const link = await cleared(session, "with-changes", doubts, "Open anyway");
  if (link) await session.app.word?.openCopy(await api.file(link));
}

/**
 * @param {Session} session
 * @param {string} kind
 * @param {Doubts} doubts
 * @param {string} proceed
 * @param {Link & {overtaken: boolean}} [made] A link that is already at hand.
 * @returns {Promise<Link | null>}
 */
async function cleared(session, kind, doubts, proceed, made) {
  const link = made ?? (await session.link(kind));
  const own = () => [...doubts(session), ...unfinished(session, kind)];
  if (!link.overtaken && !own().length && !link.warnings.length) return link;
  const list = h("div", { "aria-live": "polite", tabIndex: -1 });
  /** @param {Link} shown */
  const draw = (shown) => {
    const all = [...(link.overtaken ? [OVERTAKEN] : []), ...own(), ...shown.warnings];
    const lines = all.map((warning) => {
      const key = shown.removable.find((each) => each.warning === warning)?.key;
      const leave = key && button("Leave it out", () => leaveOut(key), { look: "quiet" });
      return h("span", {}, warning, " ", leave);
    });
    fill(list, lines.length ? bullets(lines) : h("p", {}, "Nothing else needs a look."));
  };
  /** @param {string} key */
  const leaveOut = async (key) => {
    session.leftOut.add(key);
    draw(await session.link(kind));
    list.focus();
  };
  draw(link);
  if (!(await confirmed("Before you send this", list, proceed))) return null;
  // The link may have lapsed while the person was reading.
  const fresh = await session.link(kind);
  return fresh.overtaken ? cleared(session, kind, doubts, proceed, fresh) : fresh;
}

/**
 * @param {Session} session
 * @param {string} kind
 */
function unfinished(session, kind) {
  if (kind === "report" || kind === "issues") return [];
  const typed = session.entries
    .filter(({ item }) => session.typedOn(item.id).length)
    .map(({ title }) => `What you typed on “${title}” is not applied, and is not in this file.`);
  const open = session.entries.filter(({ outcome }) => outcome === "for_person");
  if (kind !== "clean" || !open.length) return typed;
  const titles = shortened([...new Set(open.map(({ title }) => title))].join(", "), 200);
  const count = `${counted(open.length, "card")} still ${open.length > 1 ? "need" : "needs"} you`;
  return [`A clean copy looks final, but ${count}: ${titles}`.replace(/[^…]$/, "$&."), ...typed];
}
