/** On a team's server, what the browser holds is one user's, and goes when they do. */

import { forgetAll, recall, remember, watch } from "./memory.js";

/** @import { Me } from "./shapes.js" */

/**
 * A token can also be replaced without signing out, once the old one is revoked.
 *
 * @param {Me} me
 */
export function admit({ team, name }) {
  if (!team) return;
  if (recall("user", name) !== name) forgetAll("token");
  remember("user", name);
}

export function signOut() {
  forgetAll();
  startAfresh();
}

let isLeaving = false;

/** Loading the page again leaves nothing in memory either. */
function startAfresh() {
  isLeaving = true;
  history.replaceState(null, "", "#/");
  location.reload();
}

// No unsaved work may hold a tab open on a user who has signed out.
addEventListener("beforeunload", (event) => isLeaving && event.stopImmediatePropagation(), true);
watch("token", startAfresh);
