// The view in which a game is drawn and played.

/** @import { Pos, Trace } from "../types.js" */
/** @import { Game, Refusal, Sheet } from "./api.js" */
import { button, el, fill, iconButton } from "../dom.js";
import { Player } from "../player.js";
import { both, t } from "../words.js";
import { Silence, api } from "./api.js";
import { Desk } from "./desk.js";
import { shareCard } from "./share.js";
import { Source } from "./source.js";
import { toast, toastRefusal } from "./toast.js";
import { Toolbox } from "./toolbox.js";

export class Editor {
  player = new Player();
  heat = el("input", { type: "checkbox", class: "heat" });
  /** @type {number | undefined} the step at which to open the next trace, until it has come */
  wantedStep;

  desk = new Desk({
    draft: () => this.#showDraft(),
    sheet: (sheet) => this.#showSheet(sheet),
    fault: (fault) => this.#showFault(fault),
    refusal: (refusal) => {
      this.#size.valueAsNumber = this.#board.size;
      toast(refusal.words);
    },
  });

  #board = this.player.panes[0].board;
  #source = new Source((input, burst) => this.desk.open({ ...this.desk.draft, input }, burst));
  #answer = el("output");
  #detail = el("span", { class: "detail" });
  #readout = el("span", { class: "readout" });
  #heatName = el("span");
  #heatLabel = el("label", { hidden: "" }, this.heat, this.#heatName);
  #size = el("input", { type: "number", class: "size", min: "1" });
  #case = el("input", { type: "number", class: "case", min: "1" });
  #caseLabel = el("label", { hidden: "" }, t("Case", "케이스"), this.#case);
  #examples = el("select", { class: "examples", "aria-label": t("Examples", "예제") });
  #undo = iconButton("undo", t("Undo (Ctrl+Z)", "실행 취소 (Ctrl+Z)"), () => this.desk.undo());
  #redo = iconButton("redo", t("Redo (Ctrl+Y)", "다시 실행 (Ctrl+Y)"), () => this.desk.redo());
  #loading = new AbortController();
  #stroke = {};
  #showsTrace = false;
  #sizeLabel = el("label", {}, "N", this.#size);
  /** @type {Sheet | undefined} */
  #sheet;
  /** @type {Game | undefined} */
  #game;
  #games;
  #onChange;

  #toolbox = new Toolbox(this.#board, {
    use: (tool, cells, continues) => {
      if (!continues) this.#stroke = {};
      this.desk.change({ tool: tool.id, cells }, this.#stroke);
    },
    ready: () => this.#atTheStart(),
    point: (at) => this.#showCell(at),
  });

  /** @param {Game[]} games @param {() => void} onChange @param {() => Promise<string>} link */
  constructor(games, onChange, link) {
    this.#games = games;
    this.#onChange = this.player.onRest = onChange;
    this.player.panes[0].bar.insertBefore(this.#readout, this.#board.zoomer);
    this.#listen();
    const random = () => {
      const { game } = this.desk.draft;
      api.random(game, this.#board.size).then(({ input }) => this.start(game, input), toastRefusal);
    };
    this.element = el("main", { class: "view editor" },
      el("div", { class: "side" },
        el("section", { class: "card" },
          el("div", { class: "row" }, this.#examples, button({ class: "random" }, random, t("Random", "무작위"))),
          this.#toolbox.element,
          el("div", { class: "row" }, this.#sizeLabel, this.#caseLabel, el("span", { class: "row end" }, this.#undo, this.#redo))),
        this.#source.element,
        shareCard(() => ({ draft: this.desk.draft, step: this.player.index, steps: this.#board.trace?.steps.length ?? 0 }), link)),
      el("section", { class: "card" },
        el("div", { class: "answer" }, el("h2", {}, t("Answer", "정답")), this.#answer, this.#detail, this.#heatLabel),
        this.player.element));
  }

  /** The step that the user is on, if that is known yet. */
  get step() {
    return this.wantedStep ?? (this.#showsTrace ? this.player.index : undefined);
  }

  /** @param {string} game @param {string} input */
  start(game, input) {
    this.desk.open({ game, input, case: 1, start: "" });
  }

  #listen() {
    const whole = (/** @type {HTMLInputElement} */ field) => Math.min(Math.max(Math.round(field.valueAsNumber) || 0, 0), 1e6);
    this.#size.addEventListener("change", () => this.desk.change({ size: whole(this.#size) }));
    this.#case.addEventListener("change", () => this.desk.open({ ...this.desk.draft, case: whole(this.#case), start: "" }));
    this.#examples.addEventListener("change", () => {
      if (this.#game) this.start(this.#game.id, this.#game.examples[this.#examples.selectedIndex - 1].input);
    });
    this.heat.addEventListener("change", () => {
      this.#board.showHeat(this.#shownHeat);
      this.#onChange();
    });
    addEventListener("keydown", (event) => {
      // By code, since with Hangul input on, the Z key types ㅋ.
      if (this.element.hidden || !(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
      event.preventDefault();
      this.desk[event.code === "KeyY" || event.shiftKey ? "redo" : "undo"]();
    });
    addEventListener("beforeinput", (event) => { // a field's own undo, from its menu
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      this.desk[event.inputType === "historyUndo" ? "undo" : "redo"]();
    });
  }

  get #shownHeat() {
    return this.heat.checked ? this.#sheet?.heat : undefined;
  }

  /** Pieces are edited where they start, so a first click during a game only goes back there. */
  #atTheStart() {
    if (this.#board.trace?.trail || this.player.index === 0) return true;
    this.player.go(0);
    toast(t("Back at the start, where pieces can be changed.", "말을 바꿀 수 있도록 처음 상태로 돌아왔습니다."));
    return false;
  }

  #showDraft() {
    const { draft, past, future } = this.desk;
    const game = this.#games.find(({ id }) => id === draft.game);
    if (game && game !== this.#game) {
      [this.#game, this.#sheet] = [game, undefined];
      this.#toolbox.load(game.tools);
      fill(this.#examples, el("option", { disabled: "" }, t("Examples…", "예제 고르기…")), ...game.examples.map(({ name }) => el("option", {}, name)));
    }
    this.#examples.selectedIndex = 1 + (game?.examples.findIndex(({ input }) => input === draft.input) ?? -1);
    this.#source.text = draft.input;
    [this.#undo.disabled, this.#redo.disabled] = [past.length === 0, future.length === 0];
    this.#loading.abort();
    this.#showsTrace = false;
    this.#onChange();
  }

  /** @param {Refusal} fault */
  #showFault(fault) {
    this.#source.showFault(fault);
    this.element.classList.add("stale");
    this.player.element.inert = true;
    fill(this.#answer, "–");
    this.#sizeLabel.hidden ||= !this.#sheet;
    this.player.element.hidden = !this.#sheet; // there is no earlier board of this game to leave in view
    fill(this.#detail, fault instanceof Silence
      ? t("There is no answer until gridsim serve runs again.", "gridsim serve를 다시 실행해야 답이 나옵니다.")
      : t("Mend the input to see its answer.", "입력을 고치면 답이 나옵니다."));
  }

  /** Shows the answer and the board at once. The trace, which can be large, follows. @param {Sheet} sheet */
  #showSheet(sheet) {
    if (sheet.opening.board.length !== this.#board.size) this.#toolbox.cancel();
    this.#sheet = sheet;
    this.element.classList.remove("stale");
    this.player.element.inert = this.player.element.hidden = false;
    this.#sizeLabel.hidden = Boolean(sheet.opening.labels); // such a game is not drawn by hand
    if (sheet.removed) toast(both((side) => `${sheet.removed?.[side]} ${t("Ctrl+Z undoes this.", "Ctrl+Z로 되돌릴 수 있습니다.")[side]}`));
    this.#source.showNotes(sheet.notes ?? []);
    fill(this.#answer, sheet.output ?? String(sheet.answer));
    fill(this.#detail, sheet.detail);
    fill(this.#heatName, sheet.heatName);
    [this.#heatLabel.hidden, this.#caseLabel.hidden] = [!sheet.heat, sheet.cases === 1];
    [this.#size.valueAsNumber, this.#case.valueAsNumber, this.#case.max] = [sheet.opening.board.length, sheet.case, String(sheet.cases)];
    this.player.load({ panes: [{ trace: sheet.opening }], step: 0 }, this.#shownHeat);
    if ((sheet.opening.tokens.length === 0 && !sheet.opening.labels) || this.desk.draft.input.trim() === "") return;

    const { signal } = (this.#loading = new AbortController());
    const load = () => api.trace(this.desk.draft, signal).then((trace) => signal.aborted || this.#showTrace(trace), (error) => signal.aborted || toastRefusal(error));
    const pause = this.#board.size > 30 ? 150 : 0; // so that a large trace does not hold up a brush
    setTimeout(() => signal.aborted || load(), pause);
  }

  /** @param {Trace} trace */
  #showTrace(trace) {
    this.player.load({ panes: [{ trace }], step: this.wantedStep ?? (trace.trail ? Infinity : 0) }, this.#shownHeat);
    [this.wantedStep, this.#showsTrace] = [undefined, true];
    this.#onChange();
  }

  /** @param {Pos | undefined} at */
  #showCell(at) {
    const heat = (at && this.#shownHeat?.[at.row - 1]?.[at.col - 1]) ?? -1;
    fill(this.#readout, at && `(${at.row},${at.col})`, heat >= 0 && t(`, at best ${heat}`, ` 최고 ${heat}`));
  }
}
