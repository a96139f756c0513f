// Steps through a recorded run: the source with its current line, and the variables beside it.

/** @import { Walk } from "./types.js" */
import { button, el, fill, iconButton } from "./dom.js";
import { obey } from "./player.js";
import { Run } from "./run.js";
import { sheet } from "./sheet.js";
import { t } from "./words.js";

export class Walker {
  #step = 0;
  #place = el("span", { class: "place", "aria-live": "polite" });
  #numbers = el("p", { class: "numbers" });
  #tables = el("div", { class: "sheets" });
  #slider = el("input", { type: "range", min: "0", "aria-label": t("Step", "단계") });
  #walk;
  #run;
  #lines;
  #listing;

  /** @param {Walk} walk */
  constructor(walk) {
    this.#walk = walk;
    this.#run = new Run(walk);
    this.#lines = walk.source.map((text, i) => el("span", { "data-line": `${i + 1}` }, text, "\n"));
    this.#listing = el("pre", { class: "program", tabindex: "0" }, ...this.#lines);
    this.#slider.max = String(walk.steps.length - 1);
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    this.element = el("div", { class: "walker" },
      el("div", { class: "row controls" },
        iconButton("first", t("Start (Home)", "처음 (Home)"), () => this.go(0)),
        iconButton("back", t("Back a statement (←)", "이전 문장 (←)"), () => this.go(this.#step - 1)),
        iconButton("forward", t("On a statement (→)", "다음 문장 (→)"), () => this.go(this.#step + 1)),
        iconButton("last", t("End (End)", "끝 (End)"), () => this.go(Infinity)),
        button({ class: "last-pass" }, () => this.#pass(-1), t("Last pass", "이전 바퀴")),
        button({ class: "next-pass" }, () => this.#pass(1), t("Next pass", "다음 바퀴")),
        walk.paired >= 0 && button({ class: "parting" }, () => this.go(walk.opening), t("First difference", "처음 달라진 곳")),
        walk.try && button({ class: "parting" }, () => this.go(walk.opening), t("Deciding try", "문제의 시도")),
        this.#slider, this.#place),
      el("div", { class: "sides" }, this.#listing, el("div", { class: "state" }, this.#numbers, this.#tables)),
      walk.limits && el("p", { class: "warning" }, walk.limits),
      el("p", { class: "keys" }, t("Keys: ← → statement · Shift ← → pass of a loop · Home, End. Click a cell, or Tab to it and press Enter, for the line that wrote it.",
        "키보드: ← → 한 문장 · Shift ← → 반복문 한 바퀴 · Home, End. 칸을 누르거나 Tab으로 가서 Enter를 치면 그 값을 넣은 줄로 갑니다.")));
    obey(this);
    this.go(walk.opening);
    requestAnimationFrame(() => this.go(this.#step)); // the source can scroll only once it is in the page
  }

  /** Acts on a key, and reports whether it was the walker's. @param {KeyboardEvent} event */
  press(event) {
    const direction = event.key === "ArrowLeft" ? -1 : 1;
    if (event.key === "Home" || event.key === "End") this.go(event.key === "Home" ? 0 : Infinity);
    else if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return false;
    else if (event.shiftKey) this.#pass(direction);
    else this.go(this.#step + direction);
    return true;
  }

  /** @param {1 | -1} direction */
  #pass(direction) {
    this.go(this.#run.pass(this.#step, direction));
  }

  /** @param {number} wanted */
  go(wanted) {
    const { steps, skipped } = this.#walk;
    this.#lines[steps[this.#step].line - 1].classList.remove("current");
    this.#step = this.#slider.valueAsNumber = Math.min(Math.max(wanted, 0), steps.length - 1);
    const { line } = steps[this.#step];
    const current = this.#lines[line - 1];
    current.classList.add("current");
    const above = current.offsetTop - this.#listing.scrollTop;
    if (above < 20 || above > this.#listing.clientHeight - 40) this.#listing.scrollTop = current.offsetTop - this.#listing.clientHeight / 2;
    const place = `${skipped + this.#step + 1} / ${skipped + steps.length}`;
    fill(this.#place, t(`${place} · line ${line}`, `${place} · ${line}번째 줄`));
    this.#showVariables();
  }

  #showVariables() {
    const { variables, steps, paired } = this.#walk;
    const numbers = [];
    const tables = [];
    for (const [variable, { name, function: owner }] of (variables ?? []).entries()) {
      const value = this.#run.valueAt(variable, this.#step);
      if (!value || (owner && owner !== steps[this.#step].function && variable !== paired)) continue;
      const isChanged = this.#run.changedBy(variable, this.#step);
      const pick = (/** @type {number} */ row, /** @type {number} */ column) => {
        this.go(this.#run.lastWrite(variable, row, column, this.#step));
        this.#listing.focus({ preventScroll: true }); // the cell has been drawn anew, and the keys should stay here
      };
      if (value.axes === 0) {
        const changed = value.rows[0].some((_, column) => isChanged(0, column));
        numbers.push(button({ class: changed ? "marked" : "" }, () => pick(0, 0), `${name} = ${value.rows[0].join(", ")}`));
      } else if (variable === paired) {
        tables.unshift(el("figure", {}, el("figcaption", {}, name), sheet(value, isChanged, pick)), this.#rightState());
      } else {
        tables.push(el("figure", {}, el("figcaption", {}, name), sheet(value, isChanged, pick)));
      }
    }
    fill(this.#numbers, ...numbers);
    fill(this.#tables, ...tables);
  }

  #rightState() {
    const state = this.#walk.right?.find(({ step }) => step >= this.#step);
    return state && el("figure", { class: "right" },
      el("figcaption", {}, t(`${state.name} should become`, `올바른 ${state.name}`)), sheet(state.table, () => false));
  }
}
