// Draws shapes on a canvas in units of one cell, in the colours of the theme.

/** @import { Heading, Pos } from "./types.js" */

/** @typedef {[number, number]} Point */

/** @type {Record<Heading, Point>} */
export const directions = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {Pos} at @returns {Point} */
export const centre = (at) => [at.col - 0.5, at.row - 0.5];

/** @param {Point} from @param {Point} way @param {number} length @returns {Point} */
export const along = ([x, y], [dx, dy], length) => [x + dx * length, y + dy * length];

/** @param {Point} from @param {Point} to @param {number} share */
export const between = (from, to, share) => along(from, [to[0] - from[0], to[1] - from[1]], share);

export class Pen {
  /**
   * Clears the canvas. Its width, the cell and the margin are in CSS pixels.
   * @param {HTMLCanvasElement} canvas @param {number} width @param {number} cell @param {number} [margin] @param {number} [height]
   */
  constructor(canvas, width, cell, margin = 0, height = width) {
    const mostPixels = 4096; // phones refuse larger canvases
    const pixels = Math.min(Math.round(width * devicePixelRatio), mostPixels);
    const ratio = pixels / width;
    const pixelsDown = Math.round(height * ratio);
    if (canvas.width !== pixels || canvas.height !== pixelsDown) [canvas.width, canvas.height] = [pixels, pixelsDown];
    [canvas.style.width, canvas.style.height] = [`${width}px`, `${height}px`];
    this.cell = cell;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.resetTransform();
    this.context.clearRect(0, 0, pixels, pixelsDown);
    this.context.setTransform(cell * ratio, 0, 0, cell * ratio, margin * ratio, margin * ratio);
    this.context.lineCap = this.context.lineJoin = "round";
    this.context.textAlign = "center";
    this.context.textBaseline = "middle";
    const style = getComputedStyle(document.documentElement);
    const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    this.dark = document.documentElement.dataset.theme === "dark";
    this.ink = {
      paper: color("paper"), text: color("text"), quiet: color("quiet"), ruling: color("ruling"), wall: color("wall"),
      trail: color("trail"), actor: color("actor"), heat: color("heat"), changed: color("changed"), focus: color("focus"), onActor: color("on-actor"),
    };
  }

  /** Converts CSS pixels to cells. @param {number} pixels */
  px(pixels) {
    return pixels / this.cell;
  }

  /** @param {number} opacity @param {() => void} paint */
  faded(opacity, paint) {
    this.context.globalAlpha = opacity;
    paint();
    this.context.globalAlpha = 1;
  }

  /** @param {string} color @param {Point} middle @param {number} width @param {number} [height] @param {number} [radius] */
  box(color, [x, y], width, height = width, radius = 0) {
    this.context.fillStyle = color;
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.context.fill();
  }

  /** @param {string} color @param {Point} middle @param {number} radius */
  disc(color, middle, radius) {
    this.box(color, middle, 2 * radius, 2 * radius, radius);
  }

  /** @param {string} color @param {Point[]} corners */
  polygon(color, ...corners) {
    this.context.fillStyle = color;
    this.context.beginPath();
    for (const corner of corners) this.context.lineTo(...corner);
    this.context.fill();
  }

  /** @param {string} color @param {number} width @param {Point[][]} lines */
  lines(color, width, lines) {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.beginPath();
    for (const line of lines) {
      this.context.moveTo(...line[0]);
      for (let i = 1; i < line.length; i++) this.context.lineTo(...line[i]);
    }
    this.context.stroke();
  }

  /** Outlines a cell. @param {string} color @param {Point} middle @param {number} width */
  frame(color, [x, y], width) {
    this.lines(color, width, [[[x - 0.5, y - 0.5], [x + 0.5, y - 0.5], [x + 0.5, y + 0.5], [x - 0.5, y + 0.5], [x - 0.5, y - 0.5]]]);
  }

  /** Writes text, unless it would be too small to read. @param {string} color @param {Point} middle @param {number} size @param {string} text */
  text(color, [x, y], size, text) {
    if (size * this.cell < 5) return;
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(1 / this.cell, 1 / this.cell); // browsers round a font's size before they scale it
    this.context.fillStyle = color;
    this.context.font = `600 ${size * this.cell}px system-ui, sans-serif`;
    this.context.fillText(text, 0, size * this.cell * 0.05);
    this.context.restore();
  }

  /** @param {string} color @param {Point} middle @param {Point} way @param {number} reach */
  arrow(color, middle, way, reach) {
    const outline = [[1, 0], [0, 0.85], [0, 0.3], [-1, 0.3], [-1, -0.3], [0, -0.3], [0, -0.85]];
    this.polygon(color, ...outline.map(([a, b]) => along(along(middle, way, a * reach), [-way[1], way[0]], b * reach)));
  }
}
