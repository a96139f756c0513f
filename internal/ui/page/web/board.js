// One board on screen: two canvases in a frame that scrolls when it is zoomed.

/** @import { Pos, Trace } from "./types.js" */
import { paintBackdrop } from "./backdrop.js";
import { Cells } from "./cells.js";
import { el, iconButton } from "./dom.js";
import { Pen, centre } from "./pen.js";
import { Pieces } from "./pieces.js";
import { Trail } from "./trail.js";
import { t } from "./words.js";

// In pixels: room for the numbers of rows and columns, and for a ball that touches the far wall.
const margin = 28;
const farMargin = 14;

export class Board {
  #backdrop = el("canvas", { "aria-hidden": "true" });
  surface = el("canvas", { class: "surface", role: "img", "aria-label": t("The board", "게임판") });
  #frame = el("div", { class: "frame" }, this.#backdrop, this.surface);
  zoomer = el("span", { class: "row zoomer" },
    iconButton("minus", t("Zoom out", "축소"), () => this.#zoomBy(0.5)),
    iconButton("plus", t("Zoom in", "확대"), () => this.#zoomBy(2)));
  element = el("div", { class: "board" }, this.#frame);

  /** @type {Trace | undefined} */
  trace;
  /** @type {Trail | Pieces | Cells | undefined} */
  #movers;
  /** @type {number[][] | undefined} */
  #heat;
  /** @type {Pos[]} */
  #outlined = [];
  #first;
  #index = 0;
  #share = 1;
  #zoom = 1;

  /** @param {number} first the number of the first row and column */
  constructor(first) {
    this.#first = first;
    new ResizeObserver(() => this.#paintAll()).observe(this.element);
    this.#backdrop.addEventListener("repaint", () => this.#paintAll());
  }

  /** The longer side. */
  get size() {
    return Math.max(this.trace?.board.length ?? 1, this.trace?.board[0].length ?? 1);
  }

  /** What a side of so many cells leaves unused of the square, in pixels. @param {number} cells */
  #spare(cells) {
    return (this.size - cells) * this.#cell;
  }

  /** @param {HTMLCanvasElement} canvas */
  #penFor(canvas) {
    const [rows, columns] = [this.trace?.board.length ?? 1, this.trace?.board[0].length ?? 1];
    canvas.style.left = `${this.#zoom === 1 ? this.#spare(columns) / 2 : 0}px`;
    return new Pen(canvas, this.#width - this.#spare(columns), this.#cell, margin, this.#width - this.#spare(rows));
  }

  get #width() {
    return this.element.clientWidth * this.#zoom;
  }

  get #cell() {
    return (this.#width - margin - farMargin) / this.size;
  }

  /** @param {Trace} trace @param {number[][]} [heat] */
  load(trace, heat) {
    if (Math.max(trace.board.length, trace.board[0].length) !== this.size) this.#zoom = 1;
    [this.trace, this.#heat, this.#index, this.#share] = [trace, heat, 0, 1];
    this.#movers = trace.tokens.length === 0 ? undefined : new (trace.trail ? Trail : Pieces)(trace);
    if (trace.labels) this.#movers = new Cells(trace);
    this.zoomer.hidden = this.size <= 8;
    this.#paintAll();
  }

  /** @param {number[][] | undefined} heat */
  showHeat(heat) {
    this.#heat = heat;
    this.#paintAll();
  }

  /** @param {number} index the step under way @param {number} share how much of it is done */
  show(index, share) {
    [this.#index, this.#share] = [index, share];
    this.#paintMovers();
  }

  /** @param {Pos[]} cells */
  outline(cells) {
    this.#outlined = cells;
    this.#paintMovers();
  }

  /** Returns the cell under a pointer, if it is on one. @param {MouseEvent} event @returns {Pos | undefined} */
  cellAt(event) {
    const { left, top } = this.surface.getBoundingClientRect();
    const [row, col] = [event.clientY - top, event.clientX - left].map((pixels) => 1 + Math.floor((pixels - margin) / this.#cell));
    return Math.min(row, col) >= 1 && Math.max(row, col) <= this.size ? { row, col } : undefined;
  }

  /** Scrolls a zoomed board, if it must, to bring a cell into view. @param {Pos} at */
  reveal(at) {
    if (this.#zoom === 1) return;
    const [x, y] = centre(at).map((cells) => margin + cells * this.#cell);
    const half = this.#frame.clientWidth / 2;
    const offCentre = Math.max(Math.abs(x - this.#frame.scrollLeft - half), Math.abs(y - this.#frame.scrollTop - half));
    if (offCentre > half - this.#cell) this.#frame.scrollTo(x - half, y - half);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    if (this.#zoom * factor < 1 || (factor > 1 && (this.#cell > 48 || this.#width * factor > 6000))) return;
    const half = this.#frame.clientWidth / 2;
    const [x, y] = [this.#frame.scrollLeft, this.#frame.scrollTop].map((scroll) => (scroll + half) * factor - half);
    this.#zoom *= factor;
    this.#paintAll();
    this.#frame.scrollTo(x, y);
  }

  #paintAll() {
    if (!this.trace || this.#cell <= 0) return;
    this.#frame.classList.toggle("zoomed", this.#zoom > 1);
    const height = this.#width - this.#spare(this.trace.board.length);
    this.element.style.aspectRatio = String(Math.max(this.element.clientWidth / (height + (this.#zoom > 1 ? farMargin : 0)), 1));
    paintBackdrop(this.#penFor(this.#backdrop), this.trace, this.#heat, this.#first);
    this.#paintMovers();
  }

  #paintMovers() {
    if (this.#cell <= 0) return;
    const pen = this.#penFor(this.surface);
    this.#movers?.paint(pen, this.#index, this.#share);
    for (const cell of this.#outlined) pen.frame(pen.ink.focus, centre(cell), pen.px(2.5));
  }
}
