// Plays one trace, or two side by side, under one set of controls.

/** @import { Comparison } from "./types.js" */
import { button, el, fill, icon, iconButton, isTyping } from "./dom.js";
import { Pane } from "./pane.js";
import { StepList } from "./steps.js";
import { t } from "./words.js";

const speeds = [0.25, 0.5, 1, 2, 4, 16, 64];
const glideTime = 180; // in milliseconds, for one step taken by hand
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {{element: HTMLElement, press: (event: KeyboardEvent) => boolean}} Steerable */

/** @type {Steerable[]} */
const players = [];

/** Lets the keys steer something. @param {Steerable} player */
export const obey = (player) => players.push(player);

// Keys go to the player that has the focus, or else to the first that is in view.
addEventListener("keydown", (event) => {
  if (event.defaultPrevented || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const player = players.find(({ element }) => element.contains(document.activeElement)) ?? players.find(({ element }) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  if (player?.press(event)) event.preventDefault();
});

export class Player {
  /** The step that is shown, or being reached. */
  index = 0;
  /** Told when the user comes to rest on a step. */
  onRest = () => {};

  #position = 0; // in steps, with a fraction during a move
  #length = 0;
  #playing = false;
  #frame = 0;
  #parting = 0;
  #pace = 0;
  #isTrail = false;
  #fixedPace;
  #steps;
  /** @type {Pane[]} */
  #shown = [];

  #play = iconButton("play", t("Play or pause (Space)", "재생 / 멈춤 (Space)"), () => this.toggle());
  #slider = el("input", { type: "range", min: "0", "aria-label": t("Step", "단계") });
  #place = el("span", { class: "place" });
  #speed = el("select", { "aria-label": t("Speed", "속도"), title: t("Speed (+ and -)", "속도 (+, -)") },
    ...speeds.map((speed) => el("option", speed === 1 ? { selected: "" } : {}, `${speed}×`)));
  #toParting = button({ class: "parting" }, () => this.go(this.#parting), t("Where they part", "달라지는 곳"));

  /** @param {{zeroBased?: boolean, pace?: number}} [options] */
  constructor({ zeroBased, pace } = {}) {
    const first = zeroBased ? 0 : 1;
    this.#fixedPace = pace;
    this.panes = [new Pane(first), new Pane(first)];
    this.#steps = new StepList((index) => this.go(index), first);
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    this.element = el("div", { class: "player" },
      el("div", { class: "stage" },
        el("div", { class: "panes" }, ...this.panes.map((pane) => pane.element)),
        el("div", { class: "row controls" },
          iconButton("first", t("Start (Home)", "처음 (Home)"), () => this.go(0)),
          iconButton("back", t("Back (←)", "이전 (←)"), () => this.go(this.index - 1)),
          this.#play,
          iconButton("forward", t("Forward (→)", "다음 (→)"), () => this.go(this.index + 1)),
          iconButton("last", t("End (End)", "끝 (End)"), () => this.go(Infinity)),
          this.#slider, this.#place, this.#speed, this.#toParting),
        // Below the controls, which would otherwise move under the pointer as sentences change length.
        el("div", { class: "panes" }, ...this.panes.map((pane) => pane.words)),
        el("p", { class: "keys" }, t("Keys: ← → step · Space play · Home, End · + − speed", "키보드: ← → 한 단계 · Space 재생 · Home, End · + − 속도"))),
      this.#steps.element);
    obey(this);
  }

  /** @param {Comparison} comparison @param {number[][]} [heat] */
  load({ panes, step, where }, heat) {
    this.#shown = this.panes.slice(0, panes.length);
    this.panes[1].element.hidden = this.panes[1].words.hidden = panes.length < 2;
    this.element.classList.toggle("pair", panes.length > 1);
    panes.forEach(({ trace, label }, i) => this.panes[i].load(trace, label, heat));
    this.#steps.load(panes[0].trace);
    this.#length = Math.max(...panes.map(({ trace }) => trace.steps.length));
    this.#slider.max = String(this.#length);
    this.#isTrail = Boolean(panes[0].trace.trail);
    this.#pace = this.#fixedPace ?? (this.#isTrail ? 160 : 1000);
    this.#toParting.hidden = !where || panes.length < 2;
    this.#parting = this.#position = this.index = Math.min(step, this.#length);
    this.#setPlaying(false);
    this.#paint();
  }

  /** Stops on a step, gliding to it if it is near. @param {number} index */
  go(index) {
    this.index = Math.min(Math.max(index, 0), this.#length);
    this.#setPlaying(false);
    if (Math.abs(this.index - this.#position) > 2 || wantsStillness.matches) this.#position = this.index;
    this.#animate();
    this.onRest();
  }

  toggle() {
    if (this.#playing) return this.go(this.index);
    if (this.index === this.#length) this.#position = this.index = 0;
    this.#setPlaying(true);
    this.#animate();
  }

  /** Acts on a key, and reports whether it was the player's. @param {KeyboardEvent} event */
  press({ key, target }) {
    const faster = (/** @type {number} */ by) => (this.#speed.selectedIndex = Math.min(Math.max(this.#speed.selectedIndex + by, 0), speeds.length - 1));
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      ArrowLeft: () => this.go(this.index - 1), ArrowRight: () => this.go(this.index + 1),
      Home: () => this.go(0), End: () => this.go(Infinity),
      "+": () => faster(1), "=": () => faster(1), "-": () => faster(-1),
      " ": target instanceof Element && target.matches("button, summary, [type=checkbox]") ? undefined : () => this.toggle(),
    };
    actions[key]?.();
    return Boolean(actions[key]);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    cancelAnimationFrame(this.#frame);
    if (playing !== this.#playing) fill(this.#play, icon(playing ? "pause" : "play"));
    this.#playing = playing;
  }

  #animate(last = performance.now()) {
    this.#paint();
    if (!this.#playing && this.#position === this.index) return;
    this.#frame = requestAnimationFrame((now) => {
      const elapsed = Math.min(Math.max(now - last, 0), 250); // a hidden tab gets no frames
      if (this.#playing) {
        this.#position = Math.min(this.#position + elapsed * speeds[this.#speed.selectedIndex] / this.#pace, this.#length);
        this.index = Math.ceil(this.#position);
        if (this.#position === this.#length) return this.go(this.index);
      } else {
        const gap = this.index - this.#position;
        this.#position = Math.abs(gap) <= elapsed / glideTime ? this.index : this.#position + Math.sign(gap) * elapsed / glideTime;
      }
      this.#animate(now);
    });
  }

  #paint() {
    const index = Math.ceil(this.#position);
    let share = 1 - (index - this.#position);
    if (this.#playing && !this.#isTrail) share = Math.min(2 * share, 1); // pieces rest, so that the move can be read
    for (const pane of this.#shown) pane.show(index, wantsStillness.matches ? 1 : share, this.#playing);
    this.#steps.show(this.index);
    this.#slider.valueAsNumber = this.index;
    this.#place.textContent = `${this.index} / ${this.#length}`;
  }
}
