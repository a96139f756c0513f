// Paints a ball, the path behind it with its hits numbered, and the path ahead faintly.

/** @import { Pos, Token, Trace } from "./types.js" */
/** @import { Pen, Point } from "./pen.js" */
import { along, between, centre, directions } from "./pen.js";

/** Returns where a token touches: one that rebounds only reaches the side of its cell. @param {Token} token */
const spot = (token) => along(centre(token), directions[token.heading], token.rebound ? 0.5 : 0);

/** Joins strokes that go on in a straight line, since a canvas is slow with thousands. @param {Point[][]} strokes */
function straightened(strokes) {
  /** @type {Point[][]} */
  const lines = [];
  for (const [from, to] of strokes) {
    const last = lines.at(-1);
    const goesOn = last && last[1][0] === from[0] && last[1][1] === from[1] &&
      (from[0] - last[0][0]) * (to[0] - from[0]) + (from[1] - last[0][1]) * (to[1] - from[1]) > 0;
    if (goesOn) last[1] = to;
    else lines.push([from, to]);
  }
  return lines;
}

export class Trail {
  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    this.balls = [trace.tokens[0], ...trace.steps.map((step) => /** @type {Token[]} */ (step.changed)[0])];
    this.strokes = trace.steps.map((step, i) => {
      const [from, to] = [this.balls[i], { ...this.balls[i + 1], ...step.via }];
      const way = directions[from.heading];
      return [along(spot(from), way, this.#clearance(from)), along(spot(to), way, -this.#clearance(to))];
    });
  }

  /** Keeps the path off the number in a ring. @param {Pos} at */
  #clearance(at) {
    return this.trace.tiles[this.trace.board[at.row - 1]?.[at.col - 1]]?.shape === "ring" ? 0.4 : 0;
  }

  /** @param {Pen} pen @param {number} index the step under way @param {number} share how much of it is done */
  paint(pen, index, share) {
    const width = Math.max(0.06, pen.px(1.5));
    const done = share === 1 ? index : index - 1;
    pen.faded(0.28, () => pen.lines(pen.ink.trail, width, straightened(this.strokes.slice(done))));
    pen.lines(pen.ink.trail, width, straightened(this.strokes.slice(0, done)));
    const ball = this.balls[done];
    let at = spot(ball);
    if (done < index) {
      at = between(at, spot({ ...this.balls[index], ...this.trace.steps[done].via }), share);
      pen.lines(pen.ink.trail, width, [[this.strokes[done][0], between(this.strokes[done][0], this.strokes[done][1], share)]]);
    }
    const start = centre(this.balls[0]);
    const radius = Math.max(0.2, pen.px(4));
    pen.disc(pen.ink.trail, start, radius * 1.3);
    pen.disc(pen.ink.paper, start, radius * 1.05);
    pen.text(pen.ink.text, start, radius * 1.4, "S");
    if (pen.cell >= 30) this.#paintMarks(pen, done);
    pen.disc(pen.ink.text, at, radius * 1.14);
    pen.disc(pen.ink.trail, at, radius);
    pen.arrow("#fff", at, directions[ball.heading], radius * 0.62);
  }

  /** @param {Pen} pen @param {number} steps */
  #paintMarks(pen, steps) {
    const size = Math.min(0.26, pen.px(13));
    /** @type {Map<string, {at: Point, numbers: number[]}>} a ball that turns back hits the same faces again */
    const marks = new Map();
    const most = 400; // more would take longer to paint than a frame lasts
    for (let i = steps - 1; i >= 0 && marks.size < most; i--) {
      const number = this.trace.steps[i].mark;
      if (!number) continue;
      const ball = this.balls[i + 1];
      const reach = ball.rebound ? size * 0.3 : Math.min(0.21, pen.px(17));
      const at = along(along(spot(ball), directions[this.balls[i].heading], reach), directions[ball.heading], -reach);
      marks.set(String(at), { at, numbers: [number, ...(marks.get(String(at))?.numbers ?? [])].slice(0, 4) });
    }
    for (const { at, numbers } of marks.values()) {
      pen.box(pen.ink.actor, at, size * Math.max(1.4, 0.7 + 0.56 * String(numbers).length), size * 1.4, size * 0.7);
      pen.text(pen.ink.onActor, at, size, String(numbers));
    }
  }
}
