// The JSON that Go gives a page. docs/trace.md describes a trace.

/** @typedef {{en: string, ko: string}} Words */
/** @typedef {{row: number, col: number}} Pos */
/** @typedef {"up" | "down" | "left" | "right"} Heading */
/** @typedef {{shape: string, color: string, code: string, name?: Words}} Tile */
/** @typedef {Pos & {id: number, heading: Heading, level?: number, rebound?: boolean}} Token */
/** @typedef {{rule: string, count: number, actor: number, text: Words, changed?: Token[], via?: Pos, mark?: number, cells?: (Pos & Face)[], focus?: Pos}} Step */
/** @typedef {{tile?: number, label?: string}} Face */

/**
 * @typedef {object} Trace
 * @property {Words} title
 * @property {Words} opening
 * @property {Words} ending
 * @property {Words} counter
 * @property {number} [repeatsFrom]
 * @property {boolean} [trail]
 * @property {Tile[]} tiles
 * @property {number[][]} board
 * @property {string[][]} [labels] A trace that has them is told by its cells, and has no tokens.
 * @property {(Pos & {side: Heading})[]} [fences]
 * @property {Token[]} tokens
 * @property {Step[]} steps
 */

/** @typedef {{where?: Words, step: number, panes: {label?: Words, trace: Trace}[]}} Comparison */

/**
 * @typedef {object} Report
 * @property {string} solution
 * @property {string} [learner]
 * @property {string} [problem]
 * @property {string} [lines]
 * @property {Words} game
 * @property {"good" | "warning" | "bad"} tone
 * @property {Words} verdict
 * @property {Words} headline
 * @property {Words} [tried]
 * @property {Words} [causes]
 * @property {string} [compiler]
 * @property {{input: string, expected: string, got: string, stderr: string, caption?: Words, cut?: boolean}} [counterexample]
 * @property {Words[]} [claims]
 * @property {Words[]} [explanation]
 * @property {Words[]} [advice]
 * @property {Words[]} [hints]
 * @property {Words[]} [warnings]
 * @property {{source: string[], suspects: {line: number, lead: Words}[], patches?: {changes: string[], proof: Words}[]}} [location]
 * @property {{when: Words, what: Words, part: string, yours: Table, right: Table, elsewhere?: Words, input?: string}} [difference]
 * @property {Walk} [walk]
 * @property {{where?: Words, step: number, panes: {label?: Words, shared: number}[]}[]} [comparisons] Each pane names one of the page's traces, from 1.
 */

/** @typedef {{rows: string[][] | null, firstRow: number, firstColumn: number, isList: boolean}} Table */

/**
 * A recorded run, as in internal/report/walk.go.
 * @typedef {object} Walk
 * @property {string[]} source
 * @property {{name: string, function: number}[] | null} variables
 * @property {{line: number, loop?: number, function?: number, beginsPass?: boolean, changes?: [number, number][]}[]} steps
 * @property {{axes: number, rows: number[]}[]} tables
 * @property {string[][]} rows
 * @property {boolean} padsWithZeros
 * @property {number} skipped
 * @property {number} opening
 * @property {number} paired
 * @property {{step: number, name: string, table: Table}[]} [right]
 * @property {Words} [try]
 * @property {string} [input]
 * @property {Words} [limits]
 */

/**
 * @typedef {object} Class
 * @property {Words} summary
 * @property {Words} legend
 * @property {{what: Words, solutions: number}[]} [mistakes]
 * @property {{short: string, title: Words}[]} problems
 * @property {{learner: string, cells: {mark: string, report: number}[]}[]} rows
 */

export {};
