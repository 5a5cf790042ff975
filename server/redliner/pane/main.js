/** Starts the pane and shows the screen that the address names. */

import { admit } from "./account.js";
import { api, SignedOut, Unreachable } from "./api.js";
import { button, clearAlert, placard } from "./controls.js";
import { fill, fixture, h } from "./dom.js";
import { handToDropZone } from "./files.js";
import { messageOf } from "./phrases.js";
import { learningScreen } from "./playbooks/learning.js";
import { libraryScreen } from "./playbooks/library.js";
import { playbookScreen } from "./playbooks/playbook.js";
import { compareScreen, roundCompareScreen } from "./screens/compare.js";
import { historyScreen } from "./screens/history.js";
import { reviewScreen } from "./screens/progress.js";
import { selfTestScreen } from "./screens/self-test.js";
import { signInScreen } from "./screens/sign-in.js";
import { startScreen } from "./screens/start.js";
import { connectWord, NoFile } from "./word/adapter.js";

/** @import { Session } from "./results/session.js" */
/** @import { Me } from "./shapes.js" */
/** @import { WordHost } from "./word/adapter.js" */

/**
 * @typedef {object} App What every screen shares.
 * @property {Me} me
 * @property {WordHost | null} word
 * @property {WordHost} [wordWithoutFile] It withheld the file, so the pane works as a plain page.
 * @property {File[]} files The contract that was dropped on the page: one file, or a deal.
 * @property {Map<string, "started" | "resumed">} linked Reviews known to be of the open document.
 * @property {Map<string, Session>} sessions The open review, and any with wording not yet applied.
 * @property {() => Promise<void>} refresh Build the current screen again.
 *
 * @typedef {(app: App, id: string, left: AbortSignal) => Promise<HTMLElement>} Screen
 */

/** @type {[path: RegExp, tab: string, screen: Screen][]} */
const ROUTES = [
  [/^#\/reviews\/(.+)/, "review", reviewScreen],
  [/^#\/playbooks\/(.+)\/learn$/, "playbooks", learningScreen],
  [/^#\/playbooks\/(.+)/, "playbooks", playbookScreen],
  [/^#\/playbooks$/, "playbooks", libraryScreen],
  [/^#\/compare\/(.+)/, "compare", roundCompareScreen],
  [/^#\/compare$/, "compare", compareScreen],
  [/^#\/history$/, "history", historyScreen],
  [/^#\/self-test$/, "review", selfTestScreen],
  [/^/, "review", startScreen],
];

/** @type {App | undefined} */
let app;
/** @type {WordHost | null} */
let word = null;
let visit = new AbortController();

/** @returns {Promise<void>} */
async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [path, tab, screen] = ROUTES.find(([each]) => each.test(location.hash)) ?? ROUTES[0];
  markTab(tab);
  clearAlert();
  fill(
    fixture("main"),
    h("div", { class: "loading", role: "progressbar", "aria-label": "Loading" }),
  );

  let content;
  try {
    app ??= await connect();
    content = await screen(app, decodeURIComponent(path.exec(location.hash)?.[1] ?? ""), signal);
  } catch (error) {
    if (error instanceof NoFile && app?.word) {
      Object.assign(app, { word: null, wordWithoutFile: app.word });
      return show();
    }
    if (error instanceof SignedOut) app = undefined;
    content = failure(error);
  }
  if (signal.aborted) return;
  fill(fixture("main"), content);
  Object.assign(content.querySelector("h1") ?? content, { tabIndex: -1 }).focus();
}

/** @returns {Promise<App>} */
async function connect() {
  word ??= await connectWord();
  if (word) document.documentElement.dataset.host = "word";
  applyTheme();
  const me = await api.me();
  admit(me);
  return { me, word, files: [], linked: new Map(), sessions: new Map(), refresh: show };
}

/** @param {unknown} error */
function failure(error) {
  if (error instanceof SignedOut) return signInScreen(show);
  const again = button("Try again", show, { look: "primary" });
  if (!(error instanceof Unreachable)) {
    return placard("error", "That did not work", h("p", {}, messageOf(error)), again);
  }
  const advice = [
    "If it runs on this computer, start it with ",
    h("code", {}, "redline serve"),
    ".",
  ];
  return placard(
    "cloud",
    "Can’t reach Redliner",
    h("p", {}, error.message),
    h("p", {}, advice),
    again,
  );
}

/** @param {string} name */
function markTab(name) {
  for (const tab of document.querySelectorAll("nav a")) {
    tab.ariaCurrent = tab.id === `tab-${name}` ? "page" : null;
  }
  // From another tab, "Review" leads back to the review in hand.
  if (name !== "review" || location.hash === "#/self-test") return;
  fixture("#tab-review").setAttribute("href", location.hash || "#/");
}

/**
 * A file dropped anywhere goes to the screen's drop zone. With none, it starts a new review.
 *
 * @param {DragEvent} event
 */
async function takeDrop(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length || event.defaultPrevented) return;
  event.preventDefault();
  if (!app || document.querySelector("dialog") || handToDropZone(files)) return;
  const isPlaybook = location.hash.startsWith("#/playbooks");
  if (app.word && !isPlaybook) return;
  if (!isPlaybook) app.files = [];
  // Inside Word there is no pushState.
  history.pushState?.(null, "", isPlaybook ? "#/playbooks" : "#/");
  await show();
  handToDropZone(files);
}

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  document.documentElement.dataset.theme = (word?.isDark ?? darkSystem.matches) ? "dark" : "light";
}

darkSystem.addEventListener("change", applyTheme);
addEventListener("hashchange", show);
addEventListener("beforeunload", (event) => {
  const sessions = [...(app?.sessions.values() ?? [])];
  if (sessions.some(({ unapplied }) => unapplied.size)) event.preventDefault();
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", takeDrop);
applyTheme();
show();
