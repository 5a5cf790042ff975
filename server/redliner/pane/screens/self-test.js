/** The self-test, for someone who has real Word. */

import { actions, button, confirmed, field, placard, toast } from "../controls.js";
import { fill, h } from "../dom.js";
import { save } from "../files.js";
import { selfTest } from "../word/self-test.js";

/** @import { App } from "../main.js" */
/** @import { WordHost } from "../word/adapter.js" */

export function selfTestLink() {
  return h("a", { class: "button quiet", href: "#/self-test" }, "Test Redliner in this Word");
}

/** @param {App} app */
export async function selfTestScreen(app) {
  const word = app.word ?? app.wordWithoutFile;
  if (!word) {
    return placard("info", "This test runs in Word", h("p", {}, "Open the Redline pane there."));
  }
  const report = h("textarea", { readOnly: true, rows: 18 });
  const results = h("div", { class: "stack" });
  const summary = h("p", { "aria-live": "polite" });
  /** @param {string} line */
  const note = (line) => {
    report.value += `\n${line}`;
    const count = (/** @type {RegExp} */ kind) => report.value.match(kind)?.length ?? 0;
    summary.textContent = `${count(/^PASS/gm)} passed, ${count(/^FAIL/gm)} failed.`;
  };
  const run = async () => {
    const sample = await (await fetch("/pane/word/sample.xml")).text();
    let isFirst = true;
    for await (const line of selfTest(word, sample)) {
      if (isFirst) {
        report.value = `Redliner self-test\n${word.version}\n${navigator.userAgent}\n`;
        fill(results, field("Report", report, "It holds nothing from any contract."));
      }
      isFirst = false;
      note(line);
    }
    const copy = () => navigator.clipboard.writeText(report.value).then(() => toast("Copied"));
    // A frame may be denied the clipboard. The report is then left selected.
    const copier = button("Copy the report", () => copy().catch(() => report.select()));
    results.append(actions(copier, byEye(app, word, note)));
  };
  const purpose =
    "In a new, blank document, this writes a few invented clauses and tries each thing that " +
    "Redliner asks of Word. Paste the report into a bug report, and close the document unsaved.";
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Test Redliner in this Word"),
    h("p", { class: "soft" }, purpose),
    button("Run the test", run, { look: "primary" }),
    summary,
    results,
  );
}

/**
 * What opens another window, which only the user can see.
 *
 * @param {App} app
 * @param {WordHost} word
 * @param {(line: string) => void} note
 */
function byEye(app, word, note) {
  /** @type {[name: string, question: string, attempt: () => Promise<void>][]} */
  const checks = [
    ["Open a copy", "Did a new document open?", async () => word.openCopy(await word.readFile())],
    [
      "Download a file",
      "Did a file open or download?",
      async () => save({ ...app, word }, { url: "/manifest.xml", filename: "manifest.xml" }),
    ],
  ];
  return checks.map(([name, question, attempt]) =>
    button(name, async () => {
      const ask = () => confirmed(question, h("p", {}, "Choose Cancel if not."), "Yes");
      note(`${(await attempt().then(ask, () => false)) ? "PASS" : "FAIL"} ${name}`);
    }),
  );
}
