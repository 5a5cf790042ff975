/** The server's HTTP interface. */

import { recall, remember } from "./memory.js";

/** @import * as shapes from "./shapes.js" */

/** The server could not be reached, or could not reach its database. */
export class Unreachable extends Error {}

/** The server is a team's, and we hold no token that it accepts. */
export class SignedOut extends Error {}

/** What was asked for is not there, or not this user's. */
export class Gone extends Error {}

let token = "";

/** @param {string} pasted */
export function useToken(pasted) {
  token = pasted;
  remember("token", pasted || null);
}

export const api = {
  /** @type {() => Promise<shapes.Me>} */
  me: () => call("GET", "me"),
  /** @type {(file: File | File[]) => Promise<shapes.Preview>} */
  preview: (file) => call("POST", "previews", form({ file })),
  /** @type {(fields: Record<string, string | string[] | File[]>) => Promise<{id: string}>} */
  start: (fields) => call("POST", "reviews", form(fields)),
  /** @type {(fields: Record<string, string | string[] | File[]>) => Promise<{id: string}>} */
  proofread: (fields) => call("POST", "proofreadings", form(fields)),
  /** @type {(query?: Record<string, string>) => Promise<shapes.ReviewSummary[]>} */
  reviews: (query) => call("GET", `reviews?${new URLSearchParams(query)}`),
  /** @type {(fields: Record<string, string | File>) => Promise<shapes.Comparison>} */
  compare: (fields) => call("POST", "comparisons", form(fields)),
  /** @type {() => Promise<shapes.PlaybookSummary[]>} */
  playbooks: () => call("GET", "playbooks"),
  /** @type {(file: File) => Promise<shapes.PlaybookDetail>} */
  importPlaybook: (file) => call("POST", "playbooks", form({ file })),
  /** @type {() => Promise<shapes.Topic[]>} */
  topics: () => call("GET", "topics"),

  /** @param {string} id */
  review(id) {
    const path = `reviews/${encodeURIComponent(id)}`;
    return {
      /** @type {() => Promise<shapes.ReviewSummary>} */
      status: () => call("GET", path),
      cancel: () => call("POST", `${path}/cancel`),
      delete: () => call("DELETE", path),
      /** @type {() => Promise<shapes.View>} */
      view: () => call("GET", `${path}/view`),
      /** @type {(since: number) => Promise<shapes.Changes>} */
      changes: (since) => call("GET", `${path}/view/changes?since=${since}`),
      /** @type {() => Promise<shapes.Contract>} */
      contract: () => call("GET", `${path}/contract`),
      /** @type {(since: string) => Promise<shapes.Comparison>} */
      compare: (since) => call("POST", `${path}/comparisons`, form({ since })),
      /** @type {(choice: shapes.Choice) => Promise<shapes.Ruling>} */
      weigh: (choice) => call("PUT", `${path}/decisions?dry_run=true`, choice),
      /** @type {(choice: shapes.Choice, since: number) => Promise<shapes.Ruling>} */
      decide: (choice, since) => call("PUT", `${path}/decisions`, { ...choice, since }),
      /** @type {(text: string, paragraphs: string[]) => Promise<{item: string, view: shapes.View}>} */
      request: (text, paragraphs) => call("POST", `${path}/requests`, { text, paragraphs }),
      /** @type {(item: string, text: string) => Promise<shapes.Redraft>} */
      redraft: (item, text) => call("POST", `${path}/redrafts`, { item, text }),
      /** @type {(item: string, clause: shapes.Quote | null) => Promise<shapes.CardLesson>} */
      lesson: (item, clause) => call("POST", `${path}/lessons`, { item, clause }),
      /** @type {() => Promise<{id: string}>} */
      runAgain: () => call("POST", `${path}/retries`),
      /** @type {(kind: string, file?: File, pending?: string[], leaveOut?: string[]) => Promise<shapes.Link>} */
      link: (kind, file, pending, leaveOut) =>
        call("POST", `${path}/downloads`, form({ kind, file, pending, leave_out: leaveOut })),
    };
  },

  /** @param {string} id */
  playbook(id) {
    const path = `playbooks/${encodeURIComponent(id)}`;
    return {
      /** @type {() => Promise<shapes.PlaybookDetail>} */
      read: () => call("GET", path),
      /** @type {(playbook: shapes.Playbook, version: string, shared: boolean | null) => Promise<shapes.PlaybookDetail>} */
      save: (playbook, version, shared) => call("PUT", path, { playbook, version, shared }),
      /** @type {(point: shapes.Point, before: shapes.Point | null, side: string | null) => Promise<shapes.Reading>} */
      reading: (point, before, side) => call("POST", `${path}/readings`, { point, before, side }),
      /** @type {(point: shapes.Point, clause: string, side: string | null) => Promise<shapes.Tryout>} */
      tryout: (point, clause, side) => call("POST", `${path}/tryouts`, { point, clause, side }),
      /** @type {(files: File[], party: string, author: string) => Promise<shapes.Learned>} */
      lessons: (file, party, author) =>
        call("POST", `${path}/lessons`, form({ file, party, author })),
      /** @type {(lessons: shapes.Lesson[]) => Promise<shapes.PlaybookDetail>} */
      teach: (lessons) => call("PUT", `${path}/lessons`, { lessons }),
      /** @type {() => Promise<shapes.PlaybookDetail>} */
      duplicate: () => call("POST", `${path}/copies`),
      /** @type {() => Promise<shapes.Link>} */
      link: () => call("POST", `${path}/downloads`),
      delete: () => call("DELETE", path),
    };
  },

  /** @type {(link: shapes.Link) => Promise<Blob>} */
  file: async ({ url }) => (await accepted(await send(url, {}))).blob(),
};

/**
 * @param {string} method
 * @param {string} path
 * @param {FormData | object} [content]
 */
async function call(method, path, content) {
  const plain = content === undefined || content instanceof FormData;
  const attempt = () =>
    send(`/api/${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${token}`,
        ...(plain ? {} : { "Content-Type": "application/json" }),
      },
      body: plain ? content : JSON.stringify(content),
    });

  token ||= await newToken();
  let response = await attempt();
  if (response.status === 401) {
    token = await newToken();
    response = await attempt();
  }
  return (await accepted(response)).status === 204 ? null : response.json();
}

/** A single user's own server hands its pane a token. A team's does not. */
async function newToken() {
  const response = await send("/api/session", { method: "POST" });
  if (response.status !== 403) return (await (await accepted(response)).json()).token;
  const pasted = recall("token", token);
  if (!pasted) throw new SignedOut("Sign in with your access token.");
  return pasted;
}

/**
 * @param {string} url
 * @param {RequestInit} request
 */
async function send(url, request) {
  try {
    return await fetch(url, request);
  } catch {
    throw new Unreachable("Redliner’s server is not answering. Check that it is running.");
  }
}

/** @param {Response} response */
async function accepted(response) {
  if (response.ok) return response;
  // A proxy in front of the server answers with a page of its own.
  const { detail } = await response.json().catch(() => ({}));
  const message = detail ?? `The server answered with error ${response.status}.`;
  if (response.status === 401) throw new SignedOut(message);
  if (response.status === 404) throw new Gone(message);
  throw response.status >= 502 ? new Unreachable(message) : new Error(message);
}

/** @param {Record<string, string | string[] | File | File[] | undefined>} fields */
function form(fields) {
  const data = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) if (value) data.append(name, value);
  }
  return data;
}
