// Reaches the tokens at any step quickly, by keeping them every so many steps.

/** @import { Token, Trace } from "./types.js" */

export class Timeline {
  /** @type {Token[][]} */
  #kept = [];
  #every;

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.#every = Math.max(256, trace.tokens.length);
    const tokens = [...trace.tokens];
    for (let index = 0; index <= trace.steps.length; index++) {
      if (index % this.#every === 0) this.#kept.push([...tokens]);
      this.#apply(tokens, index);
    }
  }

  /** @param {Token[]} tokens @param {number} index */
  #apply(tokens, index) {
    for (const token of this.trace.steps[index]?.changed ?? []) tokens[token.id - 1] = token;
  }

  /** Returns the tokens after so many steps. @param {number} index */
  tokens(index) {
    const slot = Math.floor(index / this.#every);
    const tokens = [...this.#kept[slot]];
    for (let i = slot * this.#every; i < index; i++) this.#apply(tokens, i);
    return tokens;
  }
}

/** Returns the tokens on the cell of each, from the bottom up. @param {Token[]} tokens */
export function stacksOf(tokens) {
  /** @type {Map<string, Token[]>} */
  const byCell = new Map();
  return tokens.map((token) => {
    const cell = `${token.row},${token.col}`;
    const stack = byCell.get(cell) ?? [];
    byCell.set(cell, stack);
    stack.push(token);
    return stack.sort((a, b) => (a.level ?? 0) - (b.level ?? 0));
  });
}
