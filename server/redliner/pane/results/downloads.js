/** Handing over a file, after any warnings about it. */

import { api } from "../api.js";
import { bullets, button, confirmed, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { save } from "../files.js";

/** @import { Link } from "../shapes.js" */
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
  if (!doubts(session).length && !link.warnings.length) return link;
  const list = h("div", { "aria-live": "polite", tabIndex: -1 });
  /** @param {Link} shown */
  const draw = (shown) => {
    const all = [...doubts(session), ...shown.warnings];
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
  return session.link(kind);
}
