// Paints what never moves: the walls, the cells and the heat map.
// Each shape has its own outline or pattern, so that no reader needs colour.

/** @import { Tile, Trace } from "./types.js" */
/** @import { Point } from "./pen.js" */
import { el } from "./dom.js";
import { Pen, centre } from "./pen.js";

/** Lifts a colour that was chosen for white paper. @param {string} hex */
function lightened(hex) {
  const channels = [1, 3, 5].map((at) => Math.round(0.72 * parseInt(hex.slice(at, at + 2), 16) + 0.28 * 255));
  return `rgb(${channels.join(" ")})`;
}

/** @param {Pen} pen @param {Point} middle @param {Tile} tile */
export function paintTile(pen, middle, tile) {
  if (tile.shape === "blank") return;
  const ink = pen.dark ? lightened(tile.color) : tile.color;
  /** @param {number} x @param {number} y @returns {Point} */
  const at = (x, y) => [middle[0] + x / 2, middle[1] + y / 2];
  const [x, y] = [tile.shape.endsWith("left") ? -1 : 1, tile.shape.startsWith("top") ? -1 : 1];
  switch (tile.shape) {
    case "square":
      return pen.box(ink, middle, 1);
    case "hole":
      pen.faded(pen.dark ? 0.8 : 0.3, () => pen.disc(pen.ink.text, middle, pen.dark ? 0.39 : 0.42));
      return pen.disc("#000", middle, 0.34);
    case "ring":
      pen.disc(ink, middle, 0.4);
      pen.faded(0.9, () => pen.disc(pen.ink.paper, middle, 0.31));
      return pen.text(ink, middle, 0.38, tile.code);
    case "stripes":
      pen.faded(0.18, () => pen.box(ink, middle, 0.96));
      return pen.faded(0.5, () => {
        for (const [from, to] of [[-0.75, -0.59], [-0.25, -0.09], [0.25, 0.41], [0.75, 0.91]]) {
          for (const side of [-0.96, 0.96]) pen.polygon(ink, at(from, side), at(to, side), at(side, to), at(side, from));
        }
      });
    case "fill":
      pen.faded(0.38, () => pen.box(ink, middle, 0.97));
      return pen.text(pen.ink.text, at(-0.7, -0.68), Math.max(0.2, Math.min(0.4, pen.px(9))), tile.code);
    case "cross":
      pen.faded(0.65, () => pen.box(ink, middle, 0.96));
      return pen.lines("#fff", 0.07, [[at(-0.42, -0.42), at(0.42, 0.42)], [at(0.42, -0.42), at(-0.42, 0.42)]]);
    default: // the triangle that fills a corner
      return pen.polygon(ink, at(x, y), at(-x, y), at(x, -y));
  }
}

/** Returns a small picture of a tile. @param {Tile} tile */
export function swatch(tile) {
  const canvas = el("canvas", { class: "swatch", "aria-hidden": "true" });
  const paint = () => paintTile(new Pen(canvas, 22, 22), [0.5, 0.5], tile);
  canvas.addEventListener("repaint", paint);
  paint();
  return canvas;
}

/** @param {Pen} pen @param {number[][]} heat */
function paintHeat(pen, heat) {
  const most = Math.max(1, ...heat.map((row) => Math.max(...row)));
  heat.forEach((values, r) => values.forEach((value, c) => {
    if (value < 0) return;
    const [x, y] = centre({ row: r + 1, col: c + 1 });
    pen.faded(0.05 + 0.7 * value / most, () => pen.box(pen.ink.heat, [x, y], 1));
    const size = Math.min(0.3, pen.px(14), 0.9 / String(value).length);
    if (pen.cell >= 24) pen.text(pen.ink.text, [x - 0.42 + size * 0.32 * String(value).length, y - 0.3], size, String(value));
  }));
}

/**
 * @param {Pen} pen @param {Trace} trace @param {number[][] | undefined} heat
 * @param {number} first the number of the first row and column
 */
export function paintBackdrop(pen, trace, heat, first) {
  const [rows, columns] = [trace.board.length, trace.board[0].length];
  pen.box(pen.ink.wall, [columns / 2, rows / 2], columns + pen.px(10), rows + pen.px(10), pen.px(5));
  pen.box(pen.ink.paper, [columns / 2, rows / 2], columns, rows);
  if (heat) paintHeat(pen, heat);
  for (let i = 1; i <= Math.max(rows, columns); i++) {
    if (i < columns && pen.cell >= 5) pen.lines(pen.ink.ruling, pen.px(1), [[[i, 0], [i, rows]]]);
    if (i < rows && pen.cell >= 5) pen.lines(pen.ink.ruling, pen.px(1), [[[0, i], [columns, i]]]);
    const number = i - 1 + first;
    if (pen.cell >= 20 || number % (pen.cell < 4 ? 20 : 10) === 0 || i === 1) {
      if (i <= columns) pen.text(pen.ink.quiet, [i - 0.5, -pen.px(15)], pen.px(11), String(number));
      if (i <= rows) pen.text(pen.ink.quiet, [-pen.px(17), i - 0.5], pen.px(11), String(number));
    }
  }
  if (trace.labels) return; // its cells change
  trace.board.forEach((tiles, r) => tiles.forEach((tile, c) => paintTile(pen, [c + 0.5, r + 0.5], trace.tiles[tile])));
}
