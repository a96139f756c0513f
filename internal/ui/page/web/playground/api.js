// The server's routes. It holds all the rules; the page only asks.

/** @import { Comparison, Pos, Tile, Trace, Words } from "../types.js" */
import { t } from "../words.js";

/** @typedef {{id: string, name: Words, help: Words, cells: number, brush?: boolean, tile?: Tile, symbol?: string}} Tool */
/** @typedef {{id: string, summary: Words, rule: Words, advice: Words, featured?: boolean}} Mistake */
/** @typedef {{id: string, title: Words, source: string, rules: Words, tools: Tool[], examples: {name: Words, input: string}[], mistakes: Mistake[]}} Game */
/** @typedef {{game: string, input: string, case: number, start: string}} Draft all that the user has made */
/** @typedef {{tool?: string, cells?: Pos[], size?: number}} Change */
/** @typedef {{input?: string, case: number, cases: number, start: string, answer: number, output?: string, detail: Words, removed?: Words, opening: Trace, heat?: number[][], heatName?: Words, notes?: Words[]}} Sheet */
/** @typedef {{input: string, detail?: Words, contrast: Words, comparison: Comparison}} Lesson */

/** An error that can be shown to the user. */
export class Refusal extends Error {
  /** @param {Words} words @param {number} [line] in the input */
  constructor(words, line) {
    super(words.en);
    this.words = words;
    this.line = line;
  }
}

/** The refusal of a server that is not there. It says nothing of the input. */
export class Silence extends Refusal {}

/** @param {string} route @param {object} [request] @param {AbortSignal} [signal] @returns {Promise<any>} */
async function ask(route, request, signal) {
  let answer;
  try {
    const response = await fetch(`api/${route}`, request && { method: "POST", body: JSON.stringify(request), signal });
    answer = await (response.headers.get("Content-Type") === "application/json" ? response.json() : response.blob());
  } catch {
    throw new Silence(t("gridsim does not answer. Is gridsim serve still running? Your game is kept in the address.",
      "gridsim이 응답하지 않습니다. gridsim serve가 실행 중인지 확인하세요. 만들던 게임은 주소에 남아 있습니다."));
  }
  if (answer.error) throw new Refusal(answer.error, answer.line);
  return answer;
}

/** Returns a caught error if it is a Refusal. Any other is a bug, and is thrown again. @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

export const api = {
  /** @returns {Promise<Game[]>} */
  games: () => ask("games"),
  /** @param {Draft} draft @param {Change} change @returns {Promise<Sheet>} */
  sheet: (draft, change) => ask("sheet", { ...draft, change }),
  /** @param {string} game @param {number} size @returns {Promise<{input: string}>} */
  random: (game, size) => ask("random", { game, size, seed: Math.floor(Math.random() * 2 ** 32) }),
  /** @param {Draft} draft @param {AbortSignal} signal @returns {Promise<Trace>} */
  trace: (draft, signal) => ask("replay", draft, signal),
  /** @param {Draft} draft @param {{format: string, from: number, to: number, lang: string}} clip @returns {Promise<Blob>} */
  picture: (draft, clip) => ask("replay", { ...draft, ...clip }),
  /** @param {string} game @param {string} mistake @param {string} input @param {AbortSignal} signal @returns {Promise<Lesson>} */
  lesson: (game, mistake, input, signal) => ask("lesson", { game, mistake, input }, signal),
};
