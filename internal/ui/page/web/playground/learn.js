// The view in which a catalogued mistake is watched beside the true game.

/** @import { Game, Lesson, Mistake } from "./api.js" */
import { button, el, fill } from "../dom.js";
import { Player } from "../player.js";
import { t } from "../words.js";
import { api, refusalOf } from "./api.js";

export class Learn {
  player = new Player();
  own = el("input", { type: "checkbox", class: "own" });
  mistake = "";

  #heading = el("h2");
  #list = el("ul");
  #before = el("div");
  #after = el("div");
  #loading = new AbortController();
  #on;
  /** The input that the lesson was asked for, if it is the user's own. */
  #asked = "";
  /** @type {Game | undefined} */
  #game;

  /**
   * @param {object} on
   * @param {() => string} on.input returns the user's own input
   * @param {(input: string) => void} on.edit
   * @param {() => void} on.change
   */
  constructor(on) {
    this.#on = on;
    this.player.onRest = on.change;
    this.own.addEventListener("change", () => this.#choose(this.mistake));
    this.element = el("main", { class: "view learn" },
      el("section", { class: "card mistakes" }, this.#heading, this.#list),
      el("section", { class: "card lesson" }, this.#before,
        el("label", {}, this.own, t("Try it on my own input", "내 입력으로 돌려 보기")), this.player.element, this.#after));
  }

  /** @param {Game} game @param {number} [step] */
  open(game, step) {
    this.#game = game;
    const count = game.mistakes.length;
    fill(this.#heading, t(`${count} ways to get it wrong`, `틀리는 방법 ${count}가지`));
    fill(this.#list, ...game.mistakes.map(({ id, summary }) =>
      el("li", {}, button({ "data-mistake": id }, () => this.#choose(id), el("code", {}, id), summary))));
    this.#choose(this.mistake, step);
    this.#list.scrollTop = /** @type {HTMLElement} */ (this.#list.querySelector("[aria-pressed=true]")).offsetTop - 60;
  }

  get #wanted() {
    return this.own.checked ? this.#on.input() || "\n" : "";
  }

  /** Shows the lesson again if it is on the user's input, and that has changed. */
  followInput() {
    if (this.#asked !== this.#wanted) this.#choose(this.mistake);
  }

  /** @param {string} id @param {number} [step] */
  async #choose(id, step) {
    if (!this.#game) return;
    const mistake = this.#game.mistakes.find((each) => each.id === id) ?? this.#game.mistakes.find((each) => each.featured) ?? this.#game.mistakes[0];
    this.mistake = mistake.id;
    for (const each of this.#list.querySelectorAll("button")) each.setAttribute("aria-pressed", String(each.dataset.mistake === mistake.id));
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.#asked = this.#wanted;
    const lesson = await api.lesson(this.#game.id, mistake.id, this.#asked, signal).catch(refusalOf);
    if (signal.aborted) return;
    this.player.element.hidden = this.#after.hidden = lesson instanceof Error;
    if (lesson instanceof Error) {
      fill(this.#before, el("h1", {}, mistake.summary), el("p", {}, mistake.rule), el("p", { class: "warning sentence" }, lesson.words));
    } else {
      this.#show(mistake, lesson);
      if (step !== undefined) this.player.go(step);
    }
    this.#on.change();
  }

  /** @param {Mistake} mistake @param {Lesson} lesson */
  #show(mistake, { input, detail, contrast, comparison }) {
    const where = comparison.where ?? t("Every move is played right; the mistake is in the answer that is made of them.", "게임 진행은 맞고, 답을 내는 과정에서 틀립니다.");
    fill(this.#before, el("h1", {}, mistake.summary), detail && el("p", {}, detail), el("p", {}, mistake.rule),
      el("p", { class: "contrast" }, contrast, " ", el("strong", {}, where)));
    this.player.load(comparison);
    fill(this.#after, el("p", {}, mistake.advice), el("h2", {}, t("The input", "입력")), el("pre", { tabindex: "0" }, input),
      el("div", { class: "row" }, button({ class: "edit" }, () => this.#on.edit(input), t("Edit this input", "이 입력 편집하기"))));
  }
}
