// Paints pieces as numbered bars, which lie on each other as the pieces do.

/** @import { Token, Trace } from "./types.js" */
/** @import { Pen, Point } from "./pen.js" */
import { along, between, centre, directions } from "./pen.js";
import { Timeline, stacksOf } from "./timeline.js";

/** @param {Token[]} tokens */
function layOut(tokens) {
  const stacks = stacksOf(tokens);
  return tokens.map((token, i) => {
    const height = stacks[i].length;
    const pitch = Math.min(0.38, 0.94 / height);
    return { token, pitch, at: along(centre(token), directions.up, ((token.level ?? 0) - (height - 1) / 2) * pitch) };
  });
}

export class Pieces {
  /** @param {Trace} trace */
  constructor(trace) {
    this.timeline = new Timeline(trace);
  }

  /** @param {Pen} pen @param {number} index the step under way @param {number} share how much of it is done */
  paint(pen, index, share) {
    const [before, after] = [Math.max(index - 1, 0), index].map((i) => layOut(this.timeline.tokens(i)));
    const actor = this.timeline.trace.steps[index - 1]?.actor;
    const eased = 1 - (1 - share) ** 3;
    if (actor) paintTrack(pen, centre(before[actor - 1].token), centre(after[actor - 1].token));
    after.forEach(({ token, pitch, at }, i) => {
      const [fill, ink] = token.id === actor ? [pen.ink.actor, pen.ink.onActor] : [pen.ink.text, pen.ink.paper];
      const middle = between(before[i].at, at, eased);
      const height = 0.9 * (before[i].pitch + (pitch - before[i].pitch) * eased);
      pen.box(ink, middle, 0.74 + pen.px(2), height + pen.px(2), height * 0.3);
      pen.box(fill, middle, 0.74, height, height * 0.26);
      pen.text(ink, along(middle, directions.left, 0.15), Math.min(height * 0.92, 0.62 / String(token.id).length), String(token.id));
      pen.arrow(ink, along(middle, directions.right, 0.19), directions[token.heading], height * 0.36);
    });
  }
}

/** Marks the side by which the actor left its cell. @param {Pen} pen @param {Point} from @param {Point} to */
function paintTrack(pen, from, to) {
  /** @type {Point} */
  const way = [to[0] - from[0], to[1] - from[1]];
  if (Math.hypot(...way) === 1) pen.arrow(pen.ink.trail, along(from, way, 0.44), way, 0.14);
}
