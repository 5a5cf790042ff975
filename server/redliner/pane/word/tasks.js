/** What the planning modules can ask of the adapter. */

/** @import { Thread } from "../shapes.js" */
/** @import { Emphasis, Paragraph } from "./draft.js" */
/** @import { Needle } from "./searching.js" */
/** @import { Revision } from "./revisions.js" */

/**
 * @typedef {object} Step Put new words beside the anchor, then strike the old ones.
 * @property {string} insert
 * @property {Needle | undefined} anchor None in an empty paragraph.
 * @property {"Before" | "After"} side
 * @property {Needle[]} strike
 *
 * @typedef {{paragraph: Paragraph} & (
 *   | {kind: "splice", steps: Step[]}
 *   | {kind: "insert", text: string, like?: Paragraph, heading?: string, emphasis: Emphasis}
 *   | {kind: "delete"}
 *   | {kind: "reject", revisions: Revision[], among: Revision[], isOurs?: boolean}
 *   | {kind: "comment", text: string, span: Needle[]}
 *   | {kind: "reply", text: string, thread: Thread}
 *   | {kind: "uncomment", text: string}
 * )} Task
 */

export {};
