// Turns the pointer and the keyboard, on a board, into uses of the chosen tool.

/** @import { Board } from "../board.js" */
/** @import { Pos } from "../types.js" */
/** @import { Tool } from "./api.js" */
import { swatch } from "../backdrop.js";
import { button, el, fill } from "../dom.js";
import { directions } from "../pen.js";
import { say, t } from "../words.js";

/** Returns the cells after one, up to another, which a quick drag would skip. @param {Pos} from @param {Pos} to */
function cellsBetween(from, to) {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, i) => ({
    row: Math.round(from.row + (to.row - from.row) * (i + 1) / length),
    col: Math.round(from.col + (to.col - from.col) * (i + 1) / length),
  }));
}

export class Toolbox {
  #buttons = el("div", { class: "tools" });
  #help = el("p", { class: "quiet help", id: "help" });
  element = el("div", { class: "toolbox" }, this.#buttons, this.#help);

  /** @type {Tool | undefined} */
  #tool;
  /** @type {Pos[]} cells chosen so far, for a tool that takes several */
  #picked = [];
  /** @type {Pos | undefined} */
  #cursor;
  #dragging = false;
  #board;
  #on;

  /**
   * @param {Board} board
   * @param {object} on
   * @param {(tool: Tool, cells: Pos[], continues: boolean) => void} on.use
   * @param {() => boolean} on.ready asked before a cell is picked
   * @param {(at: Pos | undefined) => void} on.point
   */
  constructor(board, on) {
    this.#board = board;
    this.#on = on;
    const { surface } = board;
    surface.tabIndex = 0;
    surface.setAttribute("role", "application");
    surface.setAttribute("aria-describedby", "help");
    say(surface, t("The board. Arrow keys choose a cell, and Enter uses the tool.", "게임판. 방향키로 칸을 고르고 Enter로 도구를 씁니다."), "aria-label");
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("mousedown", (event) => event.preventDefault()); // so that the arrow keys stay the player's
    surface.addEventListener("click", (event) => !this.#tool?.brush && this.#pick(board.cellAt(event))); // not a swipe that scrolls
    surface.addEventListener("lostpointercapture", () => (this.#dragging = false));
    surface.addEventListener("pointerleave", () => this.#point(undefined));
    surface.addEventListener("focus", () => this.#point({ row: 1, col: 1 }));
    surface.addEventListener("blur", () => this.#point(undefined));
    surface.addEventListener("keydown", (event) => this.#type(event));
    addEventListener("keydown", (event) => event.key === "Escape" && this.cancel());
  }

  /** @param {Tool[]} tools */
  load(tools) {
    const buttons = tools.map((tool, i) => button({ "data-tool": tool.id, title: tool.help }, () => choose(i),
      tool.tile ? swatch(tool.tile) : el("span", { class: "symbol", "aria-hidden": "true" }, tool.symbol), tool.name));
    const choose = (/** @type {number} */ i) => {
      if (tools[i].cells === 0) return this.#on.use(tools[i], [], false);
      this.#tool = tools[i];
      this.#board.surface.classList.toggle("brush", Boolean(tools[i].brush));
      buttons.forEach((each, j) => each.setAttribute("aria-pressed", String(i === j)));
      fill(this.#help, tools[i].help, " ", t("Or Tab to the board: arrows, then Enter.", "키보드로는 Tab으로 판에 가서 방향키와 Enter를 쓰세요."));
      this.cancel();
    };
    fill(this.#buttons, ...buttons);
    this.#tool = undefined;
    this.element.hidden = this.#board.surface.inert = tools.length === 0;
    if (tools.length > 0) choose(0);
  }

  /** Forgets the cells picked so far. */
  cancel() {
    this.#picked = [];
    this.#point(this.#cursor);
  }

  /** @param {Pos | undefined} at */
  #point(at) {
    this.#cursor = at;
    this.#board.outline(at ? [...this.#picked, at] : this.#picked);
    this.#on.point(at);
  }

  /** @param {Pos | undefined} at */
  #pick(at) {
    const tool = this.#tool;
    if (!at || !tool || (!tool.brush && !this.#on.ready())) return;
    if (this.#picked.push(at) === tool.cells) this.#on.use(tool, this.#picked.splice(0), false);
    this.#point(at);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const at = this.#board.cellAt(event);
    if (event.button !== 0 || !at || !this.#tool?.brush) return;
    this.#board.surface.setPointerCapture(event.pointerId);
    this.#dragging = true;
    this.#pick(at);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [from, to] = [this.#cursor, this.#board.cellAt(event)];
    if (from?.row === to?.row && from?.col === to?.col) return;
    if (this.#dragging && to && this.#tool) this.#on.use(this.#tool, from ? cellsBetween(from, to) : [to], true);
    this.#point(to);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const way = Object.entries(directions).find(([heading]) => `arrow${heading}` === event.key.toLowerCase())?.[1];
    if (event.altKey || (!way && event.key !== "Enter")) return;
    event.preventDefault();
    const { row, col } = this.#cursor ?? { row: 1, col: 1 };
    const [right, down] = way ?? [0, 0];
    const within = (/** @type {number} */ number) => Math.min(Math.max(number, 1), this.#board.size);
    const at = { row: within(row + down), col: within(col + right) };
    this.#board.reveal(at);
    if (way) this.#point(at);
    else this.#pick(at);
  }
}
