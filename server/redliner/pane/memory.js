/** What this browser remembers between visits: choices and digests, never a contract's words. */

const PREFIX = "redliner.1.";

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Word for the web frames the pane, and some browsers deny a frame its storage.
  }
}

/** Forget everything, except these names. */
export function forgetAll(/** @type {string[]} */ ...kept) {
  try {
    for (const key of Object.keys(localStorage)) {
      const name = key.slice(PREFIX.length);
      if (key.startsWith(PREFIX) && !kept.includes(name)) localStorage.removeItem(key);
    }
  } catch {
    // Where there is no storage, there is nothing to forget.
  }
}

/**
 * @param {string} name
 * @param {() => void} listener Called when another tab changes or forgets it.
 */
export function watch(name, listener) {
  addEventListener("storage", ({ key, oldValue }) => {
    if (key === null || (key === PREFIX + name && oldValue !== null)) listener();
  });
}
