// The user's draft, and each game's history. It sends changes to the server one at a
// time, since each is made to the text that the last one left.

/** @import { Change, Draft, Refusal, Sheet } from "./api.js" */
import { api, refusalOf } from "./api.js";

const mostUndos = 200;

export class Desk {
  /** @type {Draft} */
  draft = { game: "", input: "", case: 1, start: "" };
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {Map<string, Draft[][]>} the past and the future of the games that are set aside */
  #histories = new Map();
  /** @type {{change: Change, group: unknown}[]} */
  #waiting = [];
  #busy = false;
  /** @type {unknown} Steps of one group, such as a drag, are undone together. */
  #group;
  #on;

  /**
   * @param {object} on
   * @param {() => void} on.draft told when the draft is replaced
   * @param {(sheet: Sheet) => void} on.sheet
   * @param {(refusal: Refusal) => void} on.fault told when the text cannot be read
   * @param {(refusal: Refusal) => void} on.refusal told when a change cannot be made
   */
  constructor(on) {
    this.#on = on;
  }

  /** Takes up a game where it was left. That is no step to undo. @param {Draft} draft */
  resume(draft) {
    this.#histories.set(this.draft.game, [this.past, this.future]);
    [this.past, this.future] = this.#histories.get(draft.game) ?? [[], []];
    [this.draft, this.#group] = [draft, undefined];
    this.#on.draft();
    this.#look();
  }

  /** Replaces the draft with another of the same game. @param {Draft} draft @param {unknown} [group] */
  open(draft, group) {
    this.#record(draft, group);
    this.#look();
  }

  /** @param {Change} change @param {unknown} [group] */
  change(change, group) {
    const last = this.#waiting.at(-1);
    if (group && last?.group === group) last.change.cells?.push(...(change.cells ?? []));
    else this.#waiting.push({ change, group });
    this.#send();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Draft[]} from @param {Draft[]} to */
  #travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    [this.draft, this.#group] = [draft, undefined];
    this.#on.draft();
    this.#look();
  }

  /** @param {Draft} draft @param {unknown} group */
  #record(draft, group) {
    const old = this.draft;
    if (old.input !== draft.input || old.start !== draft.start) {
      if (!group || group !== this.#group) this.past = [...this.past.slice(1 - mostUndos), old];
      [this.future, this.#group] = [[], group];
    }
    this.draft = draft;
    this.#on.draft();
  }

  #look() {
    this.#waiting = [{ change: {}, group: undefined }];
    this.#send();
  }

  async #send() {
    const next = this.#busy ? undefined : this.#waiting.shift();
    if (!next) return;
    this.#busy = true;
    const asked = this.draft;
    const onlyLooks = Object.keys(next.change).length === 0;
    const answer = await api.sheet(asked, next.change).catch(refusalOf);
    this.#busy = false;
    if (asked !== this.draft) {
      // The user has moved on, and another look is waiting.
    } else if (answer instanceof Error) {
      this.#on[onlyLooks ? "fault" : "refusal"](answer);
    } else {
      const draft = { game: asked.game, input: answer.input ?? asked.input, case: answer.case, start: answer.start };
      if (onlyLooks) this.draft = draft;
      this.#record(draft, next.group);
      this.#on.sheet(answer);
    }
    this.#send();
  }
}
