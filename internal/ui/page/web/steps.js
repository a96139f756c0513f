// The list of steps. A game may have tens of thousands, so it holds a page of them at a time.

/** @import { Trace } from "./types.js" */
import { button, el, fill } from "./dom.js";
import { counted } from "./pane.js";
import { t } from "./words.js";

const pageLength = 100;

export class StepList {
  #list = el("ol");
  element = el("section", { class: "steps" }, el("h2", {}, t("Steps", "진행 과정")), this.#list);
  /** @type {Trace | undefined} */
  #trace;
  /** @type {HTMLButtonElement[]} */
  #rows = [];
  #page = -1;
  #current = -1;
  #choose;
  #first;

  /** @param {(index: number) => void} choose @param {number} first the number of the first row and column */
  constructor(choose, first) {
    this.#choose = choose;
    this.#first = first;
    new ResizeObserver(() => this.#reveal()).observe(this.#list); // it may be loaded before it is on screen
  }

  /** @param {Trace} trace */
  load(trace) {
    [this.#trace, this.#page, this.#current] = [trace, -1, -1];
  }

  /** @param {number} index */
  show(index) {
    if (!this.#trace || (index = Math.min(index, this.#trace.steps.length)) === this.#current) return;
    const hadFocus = this.#list.contains(document.activeElement);
    const page = Math.floor(index / pageLength);
    if (page !== this.#page) this.#turnTo(page, this.#trace);
    this.#current = index;
    this.#rows.forEach((row, i) => {
      row.tabIndex = i === index % pageLength ? 0 : -1;
      row.setAttribute("aria-current", row.tabIndex === 0 ? "step" : "false");
    });
    this.#reveal();
    if (hadFocus) this.#rows[index % pageLength].focus({ preventScroll: true });
  }

  #reveal() {
    const row = this.#rows[this.#current % pageLength];
    const { scrollTop, clientHeight } = this.#list;
    if (row && (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)) {
      this.#list.scrollTop = row.offsetTop - clientHeight / 3; // scrollIntoView would move the whole page
    }
  }

  /** @param {number} page @param {Trace} trace */
  #turnTo(page, trace) {
    const from = page * pageLength;
    const to = Math.min(from + pageLength, trace.steps.length + 1);
    this.#page = page;
    this.#rows = Array.from({ length: to - from }, (_, i) => {
      const step = trace.steps[from + i - 1];
      return button({}, () => this.#choose(from + i), el("span", { class: "number" }, String(from + i)),
        el("span", {}, counted(step?.text ?? trace.opening, this.#first)));
    });
    const rows = [
      from > 0 && button({ class: "more" }, () => this.#choose(from - 1), t("Earlier steps", "이전 단계")),
      ...this.#rows,
      to <= trace.steps.length && button({ class: "more" }, () => this.#choose(to), t("Later steps", "다음 단계")),
    ];
    fill(this.#list, ...rows.map((row) => row && el("li", {}, row)));
  }
}
