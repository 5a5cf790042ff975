/** Handing over a file, after any warnings about it. */

import { api } from "../api.js";
import { bullets, confirmed, toast } from "../controls.js";
import { save } from "../files.js";

/** @import { Session } from "./session.js" */

/** @typedef {(session: Session) => string[]} Doubts What the pane knows and the server does not. */

/**
 * @param {Session} session
 * @param {"with-changes" | "clean" | "report"} kind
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
 */
async function cleared(session, kind, doubts, proceed) {
  const link = await session.link(kind);
  const warnings = [...doubts(session), ...link.warnings];
  if (!warnings.length) return link;
  // The link may have lapsed while the person was reading.
  const sure = await confirmed("Before you send this", bullets(warnings), proceed);
  return sure ? session.link(kind) : null;
}
