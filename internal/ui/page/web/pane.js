// One game in a player: its board, its counter and the sentence for the step.

/** @import { Trace, Words } from "./types.js" */
import { swatch } from "./backdrop.js";
import { Board } from "./board.js";
import { el, fill } from "./dom.js";
import { Timeline, stacksOf } from "./timeline.js";
import { both, t } from "./words.js";

const arrows = { up: "↑", down: "↓", left: "←", right: "→" };

/**
 * Renumbers the cells in a sentence of a trace.
 * @param {Words} words @param {number} first the number of the first row and column
 */
export const counted = (words, first) =>
  both((side) => words[side].replace(/\((\d+),(\d+)\)/g, (_, row, col) => `(${row - 1 + first},${col - 1 + first})`));

export class Pane {
  #label = el("strong");
  #whose = el("p", { class: "whose" });
  #count = el("span", { class: "count" });
  #caption = el("p", { class: "caption", "aria-live": "polite" });
  #legend = el("p", { class: "legend" });
  #stacks = el("p", { class: "stacks" });
  /** @type {Timeline | undefined} */
  #timeline;
  #first;
  #index = -1;

  /** @param {number} first the number of the first row and column */
  constructor(first) {
    this.#first = first;
    this.board = new Board(first);
    this.bar = el("div", { class: "row bar" }, this.#label, this.#count, this.board.zoomer);
    this.element = el("div", { class: "pane" }, this.bar, this.board.element, this.#legend);
    this.words = el("div", { class: "pane" }, this.#whose, this.#caption, this.#stacks);
  }

  /** @param {Trace} trace @param {Words} [label] @param {number[][]} [heat] */
  load(trace, label, heat) {
    [this.#timeline, this.#index] = [new Timeline(trace), -1];
    this.board.load(trace, heat);
    fill(this.#label, label);
    fill(this.#whose, label);
    const used = new Set([...trace.board.flat(), ...trace.steps.flatMap(({ cells }) => cells?.map(({ tile }) => tile ?? 0) ?? [])]);
    const named = new Map(trace.tiles.filter((tile, i) => tile.name && used.has(i)).reverse().map((tile) => [tile.name?.en, tile]));
    fill(this.#legend, ...[...named.values()].reverse().map((tile) => el("span", {}, swatch(tile), tile.name)));
    this.#stacks.hidden = Boolean(trace.trail || trace.labels);
  }

  /** @param {number} index the step under way @param {number} share how much of it is done @param {boolean} playing */
  show(index, share, playing) {
    if (!this.#timeline) return;
    const { trace } = this.#timeline;
    if (index > trace.steps.length) [index, share] = [trace.steps.length, 1]; // the game beside it lasts longer
    this.board.show(index, share);
    this.#caption.setAttribute("aria-live", playing ? "off" : "polite");
    if (index === this.#index) return;
    this.#index = index;

    const step = trace.steps[index - 1];
    const tokens = this.#timeline.tokens(index);
    const repeats = index >= (trace.repeatsFrom ?? Infinity);
    fill(this.#count, trace.counter, " ", el("b", {}, String(step?.count ?? 0)), repeats && t(" · repeats for ever", " · 무한 반복"));
    fill(this.#caption, counted(step?.text ?? trace.opening, this.#first), " ",
      index === trace.steps.length && el("strong", {}, counted(trace.ending, this.#first)));
    const stacks = [...new Set(stacksOf(tokens))].filter((stack) => stack.length > 1);
    fill(this.#stacks, stacks.length > 0 && t("Stacks, bottom first:", "쌓인 말(아래부터):"), ...stacks.slice(0, 20).map((stack) => {
      const cell = `(${stack[0].row},${stack[0].col})`;
      return el("span", {}, counted(t(cell, cell), this.#first), ...stack.map((token) => el("b", {}, ` ${token.id}${arrows[token.heading]}`)));
    }));
    const focus = step && (step.focus ?? tokens[step.actor - 1]);
    if (focus) this.board.reveal(focus);
  }
}
