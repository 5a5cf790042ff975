/** The server's replies, as far as the pane reads them. `/openapi.json` has them in full. */

/**
 * @typedef {object} Me
 * @property {string} name
 * @property {string} author
 * @property {boolean} team
 * @property {string} engine
 * @property {string | null} leaves_machine
 * @property {number} max_upload_bytes
 * @property {number} retention_days
 *
 * @typedef {object} ReviewSummary
 * @property {string} id
 * @property {string} name
 * @property {string[]} documents
 * @property {"queued" | "running" | "done" | "failed" | "cancelled"} status
 * @property {string} created
 * @property {string} playbook
 * @property {string | null} party
 * @property {string | null} previous
 * @property {{done: number, total: number, label: string}} progress
 * @property {string | null} error
 *
 * @typedef {{name: string, short_name: string, roles: string[], playbook: string, opposed: string[]}} Party
 *
 * @typedef {object} Preview
 * @property {Party[]} parties
 * @property {string} playbook
 * @property {ReviewSummary | null} previous
 * @property {ReviewSummary | null} same
 * @property {boolean} may_be_same
 * @property {string[]} authors
 * @property {string[]} ours
 * @property {string[]} theirs
 * @property {Record<string, Estimate | undefined>} estimates By playbook id.
 *
 * @typedef {{low: number, high: number, ceiling: number}} Estimate
 *
 * @typedef {{key: string, warning: string}} Removable
 * @typedef {{url: string, filename: string, warnings: string[], removable: Removable[]}} Link
 */

/**
 * @typedef {object} Edit
 * @property {"replace" | "insert_after" | "delete_paragraph" | "comment"} op
 * @property {string} paragraph
 * @property {string} old_text
 * @property {string} new_text
 * @property {string} comment
 * @property {string | null} [like]
 * @property {string | null} [reply_to]
 *
 * @typedef {{author: string, text: string}} Thread
 *
 * @typedef {object} PlannedEdit
 * @property {string} key
 * @property {string} item
 * @property {Edit} edit
 * @property {number} start
 * @property {number} end
 * @property {{start: number, deleted: string, inserted: string}[]} splices
 * @property {Thread | null} thread
 * @property {string | null} like The paragraph whose look a new one takes.
 *
 * @typedef {object} Place
 * @property {string} id
 * @property {string} document
 * @property {string} story
 * @property {string} number
 * @property {string} text
 * @property {string} label
 * @property {boolean} is_heading
 * @property {[table: number, row: number, column: number] | null} cell
 *
 * @typedef {{kind: "kept" | "deleted" | "inserted", text: string}} Piece
 * @typedef {{paragraph: string | null, number: string, pieces: Piece[]}} Marked
 *
 * @typedef {object} Comparison
 * @property {string} summary
 * @property {string[]} notices
 * @property {string[]} unmarked
 * @property {Marked[]} paragraphs
 * @property {Link} link
 *
 * @typedef {object} Card
 * @property {Marked[]} edits
 * @property {Marked[]} proposal
 * @property {Marked[][]} fallbacks
 * @property {Fault[]} warnings
 * @property {{decision: Decision, redline: Marked[]} | null} taken_back
 *
 * @typedef {object} Contract
 * @property {Place[]} paragraphs
 * @property {Marked[]} marked
 * @property {{paragraph: string | null, text: string}[]} comments
 *
 * @typedef {object} View
 * @property {number} version
 * @property {Report} report
 * @property {Record<string, Card>} cards
 * @property {PlannedEdit[]} plan
 * @property {PlannedEdit[]} withdrawn
 *
 * @typedef {object} Changes What turns an earlier view into today's.
 * @property {number} version
 * @property {Report} report
 * @property {Record<string, Card>} cards
 * @property {string[]} plan
 * @property {string[]} withdrawn
 * @property {PlannedEdit[]} edits
 * @property {Marked[] | null} marked
 *
 * @typedef {"proposal" | "fallback" | "wording" | "leave"} Action
 * @typedef {{item: string, action: Action, fallback?: number | null, edits?: Edit[]}} Choice
 * @typedef {{action: Action, by: string, fallback: number | null, edits: Edit[]}} Decision
 * @typedef {{edits: Edit[], redline: Marked[]}} Redraft
 * @typedef {{code: string, message: string}} Fault
 * @typedef {{blocks: Fault[], warnings: Fault[], redline: Marked[], changes: Changes | null}} Ruling
 */

/**
 * @typedef {{paragraph: string, text: string}} Quote
 * @typedef {"high" | "medium" | "low"} Priority
 * @typedef {{rank: number, position: string, approver: string | null, edits: Edit[]}} Offer
 *
 * @typedef {object} Item
 * @property {string} id
 * @property {"changed" | "no_change" | "for_person"} outcome
 * @property {Edit[]} edits
 * @property {Edit[]} proposal
 * @property {Offer[]} fallbacks
 * @property {Decision | null} decision
 * @property {{undone: boolean} | null} undone The decision that no longer holds; `undone` if
 *   its edits were rejected or undone in Word.
 *
 * @typedef {object} Round
 * @property {string} asked
 * @property {string} answered
 * @property {number | null} fallback
 * @property {string | null} chosen_by
 * @property {boolean} conceded
 * @property {number | null} number
 * @property {string} summary
 *
 * @typedef {Item & {
 *   title: string, position: string, priority: Priority, verdict: string | null, reason: string,
 *   note: string, quotes: Quote[], meets_fallback: number | null, history: Round[],
 *   ambiguity: {readings: string[], why: string, question: string} | null,
 *   disagreement: boolean, low_confidence: boolean, code: string | null, merged_with: string[],
 * }} PointResult
 * @typedef {Item & {statement: string, quotes: Quote[]}} RiskyClause
 * @typedef {RiskyClause & {kind: string}} Conflict
 * @typedef {Item & {
 *   author: string, paragraph: string | null, deleted: string, inserted: string,
 *   point: string | null, reason: string,
 * }} TheirChange
 * @typedef {Item & {
 *   comment_id: string, author: string, paragraph: string | null, text: string,
 * }} TheirComment
 * @typedef {Item & {
 *   kind: string, paragraph: string | null, before: string | null, after: string | null,
 *   point: string | null,
 * }} HiddenChange
 *
 * @typedef {object} Report
 * @property {string[]} documents
 * @property {string} playbook
 * @property {string} playbook_version
 * @property {string} engine
 * @property {string | null} party
 * @property {string} author
 * @property {number} round
 * @property {string[]} notices
 * @property {PointResult[]} points
 * @property {Conflict[]} conflicts
 * @property {RiskyClause[]} risky_clauses
 * @property {(Item & {kind: string, statement: string, quote: Quote})[]} drafting_notes
 * @property {TheirChange[]} their_changes
 * @property {TheirComment[]} their_comments
 * @property {HiddenChange[]} hidden_changes
 * @property {{
 *   calls: number, input_tokens: number, output_tokens: number, cache_read_tokens: number,
 *   cache_write_tokens: number, usd: number, unconfirmed_usd: number,
 * }} spend
 */

/**
 * @typedef {{
 *   min: string | null, max: string | null, target: string | null, one_of: string[],
 *   none_of: string[], exclusive: boolean, mutual: boolean,
 * }} Limit
 * @typedef {{position: string, wording: string | null, limit: Limit | null}} Fallback
 * @typedef {{
 *   id: string, name: string, statement: string, party: string, measure: string | null,
 * }} Topic
 *
 * @typedef {Fallback & {
 *   id: string, title: string, priority: Priority, required: boolean, comment: string | null,
 *   topic: string | null, want: boolean, fallbacks: Fallback[], walk_away: string | null,
 *   approver: string | null, rationale: string | null, internal: Record<string, string>,
 *   whose: string | null, escalate: boolean, confirmed: boolean | null, examples: string[],
 * }} Point
 * @typedef {{name: string, side: string | null, points: Point[]}} Playbook
 *
 * @typedef {{test: string | null, held: boolean, cautions: string[]}} PointReading
 * @typedef {{
 *   clause: string, outcome: "passes" | "changed" | "for_person" | "not_found", reason: string,
 *   redline: Marked[],
 * }} Tryout
 * @typedef {PointReading & {
 *   points: Point[], role: string, samples: {passing: Tryout | null, failing: Tryout | null},
 * }} Reading
 *
 * @typedef {{
 *   kind: "example" | "wording" | "fallback" | "point", point: string, title: string,
 *   text: string, new: Point | null, sources: string[],
 * }} Lesson
 * @typedef {{lessons: Lesson[], read: string[], left_out: string[]}} Learned
 * @typedef {{lesson: Lesson, playbook: PlaybookSummary, replaces: string | null}} CardLesson
 *
 * @typedef {object} PlaybookSummary
 * @property {string} id
 * @property {string} name
 * @property {number} points
 * @property {string} version
 * @property {string | null} owner
 * @property {boolean} editable
 * @property {boolean} shared
 *
 * @typedef {PlaybookSummary & {
 *   playbook: Playbook, readings: Record<string, PointReading>, remarks: string[],
 * }} PlaybookDetail
 */

export {};
