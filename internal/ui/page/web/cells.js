// Paints a board whose cells change, and hold labels.

/** @import { Face, Trace } from "./types.js" */
/** @import { Pen } from "./pen.js" */
import { paintTile } from "./backdrop.js";
import { along, centre, directions } from "./pen.js";

export class Cells {
  /** @type {Face[]} every cell, row by row, after #index steps */
  #faces = [];
  #index = Infinity;
  #trace;

  /** @param {Trace} trace */
  constructor(trace) {
    this.#trace = trace;
  }

  /** Going back starts afresh, which a trace's bound on its changes keeps quick. @param {number} index */
  #reach(index) {
    const { board, labels, steps } = this.#trace;
    if (index < this.#index) {
      this.#faces = board.flatMap((tiles, r) => tiles.map((tile, c) => ({ tile, label: labels?.[r][c] })));
      this.#index = 0;
    }
    for (; this.#index < index; this.#index++) {
      for (const cell of steps[this.#index].cells ?? []) this.#faces[(cell.row - 1) * board[0].length + cell.col - 1] = cell;
    }
  }

  /** @param {Pen} pen @param {number} index the step under way */
  paint(pen, index) {
    const { board, tiles, steps, fences } = this.#trace;
    const [columns, step] = [board[0].length, steps[index - 1]];
    const changed = new Set(step?.cells?.map(({ row, col }) => (row - 1) * columns + col - 1));
    this.#reach(index);
    this.#faces.forEach(({ tile, label }, i) => {
      const middle = centre({ row: 1 + Math.floor(i / columns), col: 1 + i % columns });
      paintTile(pen, middle, tiles[tile ?? 0]);
      if (label) pen.text(changed.has(i) ? pen.ink.changed : pen.ink.text, middle, Math.min(0.42, 1.25 / label.length), label);
    });
    for (const fence of fences ?? []) {
      const [x, y] = directions[fence.side];
      const middle = along(centre(fence), [x, y], 0.5);
      pen.lines(pen.ink.text, Math.max(0.07, pen.px(2)), [[along(middle, [y, x], -0.5), along(middle, [y, x], 0.5)]]);
    }
    if (step?.focus) pen.frame(pen.ink.trail, centre(step.focus), Math.max(0.06, pen.px(2)));
  }
}
