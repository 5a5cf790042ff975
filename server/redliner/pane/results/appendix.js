/** What follows the cards: their changes in full, and the facts of the review. */

import { badge, button } from "../controls.js";
import { h } from "../dom.js";
import { capitalised, counted, dollars } from "../phrases.js";
import { theirRedline } from "./card.js";
import { download } from "./downloads.js";

/** @import { Report } from "../shapes.js" */
/** @import { Session } from "./session.js" */

const ANSWERS = {
  for_person: ["Needs you", "warning"],
  changed: ["Countered", "brand"],
  no_change: ["Left standing", ""],
};

/** @param {Session} session */
export function theirChanges(session) {
  return session.view.report.their_changes.map((change) => {
    const { paragraph, author, outcome, reason } = change;
    const [answer, tone] = ANSWERS[outcome];
    const show = `Show ${session.labelOf(paragraph) || "clause"}`;
    return h(
      "div",
      { class: "card" },
      h(
        "p",
        { class: "badges" },
        h("strong", {}, author),
        badge(answer, tone),
        paragraph && button(show, () => session.reveal(paragraph), { look: "quiet" }),
      ),
      theirRedline(change),
      !change.decision && h("p", { class: "soft" }, reason),
    );
  });
}

/** @param {Session} session */
export function facts(session) {
  const { playbook, playbook_version: version, engine, author, spend } = session.view.report;
  const rows = [
    ["Playbook", version ? `${playbook}, version ${version.slice(0, 8)}` : "None"],
    ["Changes by", author],
    ["Engine", engine],
    ...spending(spend),
  ];
  const report = () => download(session, "report", () => []);
  return h(
    "div",
    { class: "facts" },
    h(
      "dl",
      {},
      rows.flatMap(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]),
    ),
    button("Internal report", report, { look: "quiet", icon: "download" }),
  );
}

/** @param {Report["spend"]} spend */
function spending(spend) {
  if (!spend.calls) return [["Cost", "Nothing: no model was called"]];
  const read = spend.input_tokens + spend.cache_read_tokens + spend.cache_write_tokens;
  const [tokensIn, cached, out] = [read, spend.cache_read_tokens, spend.output_tokens].map(
    (count) => count.toLocaleString(),
  );
  const doubt = spend.unconfirmed_usd
    ? `. Failed calls may have cost up to ${dollars(Math.max(0.01, spend.unconfirmed_usd))} more`
    : "";
  return [
    ["Cost", `${capitalised(dollars(spend.usd))} for ${counted(spend.calls, "call")}${doubt}`],
    ["Tokens", `${tokensIn} in (${cached} from cache), ${out} out`],
  ];
}
