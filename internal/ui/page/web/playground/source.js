// The judge text, with line numbers and its fault marked at the line.

/** @import { Words } from "../types.js" */
/** @import { Refusal } from "./api.js" */
import { button, el, fill } from "../dom.js";
import { t } from "../words.js";
import { readText } from "./files.js";
import { toast, toastRefusal } from "./toast.js";

const lineHeight = 20; // as in the style sheet
const longestPause = 800; // in milliseconds

export class Source {
  #text = el("textarea", { wrap: "off", spellcheck: "false", autocapitalize: "off", "aria-label": t("Judge input", "입력"), "aria-describedby": "remarks" });
  #gutter = el("pre", { class: "gutter", "aria-hidden": "true" });
  #marker = el("div", { class: "faulty-line", hidden: "" });
  #remarks = el("div", { class: "remarks", id: "remarks", role: "status" });
  #faultyLine = 0;
  /** Keys typed in one place with no pause are undone together. */
  #burst = { at: 0, caret: -1 };

  /** @param {(text: string, burst?: object) => void} onText told of typing, with its burst, and of a paste or a dropped file */
  constructor(onText) {
    const picker = el("input", { type: "file", hidden: "" });
    const take = (/** @type {File | undefined} */ file) => file && readText(file).then((text) => {
      onText(text);
      if (this.#text.checkVisibility()) return;
      toast(t(`${file.name} is now your input. Ctrl+Z in Edit and play brings back the last one.`,
        `${file.name} 파일을 입력으로 열었습니다. 이전 입력은 편집과 재생 화면에서 Ctrl+Z로 되돌릴 수 있습니다.`));
    }, toastRefusal);
    picker.addEventListener("change", () => {
      take(picker.files?.[0]);
      picker.value = "";
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => take(event.dataTransfer?.files[0]) && event.preventDefault());
    this.#text.addEventListener("beforeinput", (event) => {
      const { selectionStart, selectionEnd } = this.#text;
      const goesOn = event.timeStamp - this.#burst.at < longestPause && selectionStart === this.#burst.caret && selectionEnd === selectionStart;
      if (!goesOn) this.#burst = { at: 0, caret: -1 };
    });
    this.#text.addEventListener("input", (event) => {
      const typed = event instanceof InputEvent && !event.inputType.includes("From");
      onText(this.#text.value, typed ? Object.assign(this.#burst, { at: event.timeStamp, caret: this.#text.selectionEnd }) : undefined);
    });
    this.#text.addEventListener("scroll", () => this.#align());
    new ResizeObserver(() => this.#align()).observe(this.#text);
    this.element = el("section", { class: "card source" },
      el("div", { class: "row" }, el("h2", {}, t("Input: type, paste, drop", "입력: 쓰거나 붙여 넣으세요")),
        button({ class: "end" }, () => picker.click(), t("Open…", "열기…")), picker),
      el("div", { class: "lines" }, this.#gutter, this.#marker, this.#text),
      this.#remarks);
  }

  /** @param {string} text */
  set text(text) {
    if (this.#text.value === text) return;
    const { scrollTop, scrollLeft } = this.#text;
    this.#text.value = text;
    this.#text.scrollTo(scrollLeft, scrollTop);
  }

  /** @param {Words[]} notes */
  showNotes(notes) {
    this.#mark(0);
    fill(this.#remarks, ...notes.map((note) => el("p", { class: "warning sentence" }, note)));
  }

  /** @param {Refusal} fault */
  showFault(fault) {
    this.#mark(fault.line ?? 0);
    fill(this.#remarks, el("p", { class: "bad sentence" }, fault.words));
  }

  /** @param {number} line */
  #mark(line) {
    const top = (line - 1) * lineHeight;
    const { scrollTop, clientHeight } = this.#text;
    if (line && line !== this.#faultyLine && (top < scrollTop || top > scrollTop + clientHeight - 2 * lineHeight)) {
      this.#text.scrollTop = top - clientHeight / 3;
    }
    this.#faultyLine = line;
    this.#marker.hidden = !line;
    this.#text.setAttribute("aria-invalid", String(line > 0));
    this.#align();
  }

  /** Numbers only the lines in view, since a judge's file has thousands. */
  #align() {
    const { scrollTop, clientHeight } = this.#text;
    const first = Math.floor(scrollTop / lineHeight);
    this.#gutter.textContent = Array.from({ length: clientHeight / lineHeight + 2 }, (_, i) => first + i + 1).join("\n");
    this.#gutter.style.top = `${first * lineHeight - scrollTop}px`;
    this.#marker.style.top = `${(this.#faultyLine - 1) * lineHeight - scrollTop}px`;
  }
}
