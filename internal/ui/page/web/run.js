// A recorded run: each variable at each step, and who wrote a cell. It follows internal/report/walk.go.

/** @import { Walk } from "./types.js" */

export class Run {
  /** @type {{step: number, table: number}[][]} each variable's changes, in order */
  #changes;
  #walk;

  /** @param {Walk} walk */
  constructor(walk) {
    this.#walk = walk;
    this.#changes = (walk.variables ?? []).map(() => []);
    walk.steps.forEach(({ changes }, step) => changes?.forEach(([variable, table]) => this.#changes[variable].push({ step, table })));
  }

  /** Returns a variable once a step has been taken, if it has a value. @param {number} variable @param {number} step */
  valueAt(variable, step) {
    const change = this.#changes[variable].findLast((each) => each.step <= step);
    if (!change) return undefined;
    const { axes, rows: numbers } = this.#walk.tables[change.table];
    let rows = numbers.map((number) => this.#walk.rows[number]);
    if (this.#walk.padsWithZeros && axes > 0) {
      const length = Math.max(1, ...rows.map((row) => row.length));
      rows = rows.map((row) => Array.from({ length }, (_, column) => row[column] || "0"));
    }
    return { axes, rows, firstRow: 0, firstColumn: 0, isList: axes < 2 };
  }

  /** Returns a test of whether a step has changed a cell. @param {number} variable @param {number} step */
  changedBy(variable, step) {
    const [now, before] = [this.valueAt(variable, step), this.valueAt(variable, step - 1)];
    const blank = this.#walk.padsWithZeros && now?.axes ? "0" : "";
    return (/** @type {number} */ row, /** @type {number} */ column) => (now?.rows[row]?.[column] ?? blank) !== (before?.rows[row]?.[column] ?? blank);
  }

  /** Returns the step, up to a given one, that gave a cell its value. @param {number} variable @param {number} row @param {number} column @param {number} until */
  lastWrite(variable, row, column, until) {
    const changes = this.#changes[variable];
    return (changes.findLast(({ step }) => step <= until && this.changedBy(variable, step)(row, column)) ?? changes[0]).step;
  }

  /** Returns the next step that begins a pass of the loop that a step is in, or else of any. @param {number} from @param {1 | -1} direction */
  pass(from, direction) {
    const { steps } = this.#walk;
    let other;
    for (let step = from + direction; steps[step]; step += direction) {
      if (!steps[step].beginsPass) continue;
      if (steps[step].loop === steps[from].loop || !steps[from].loop) return step;
      other ??= step;
    }
    return other ?? (direction > 0 ? steps.length - 1 : 0);
  }
}
