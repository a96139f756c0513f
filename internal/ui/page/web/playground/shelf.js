// Where each game was left. It lasts as long as the tab, through a reload too.

/** @import { Draft } from "./api.js" */
import { keep, recall } from "../settings.js";

/** @typedef {{draft: Draft, step?: number}} Left */

/** @type {Map<string, Left>} for a browser that stores nothing */
const inMemory = new Map();

/** @param {Left} left */
export function shelve({ draft, step }) {
  if (inMemory.get(draft.game)?.draft.input !== draft.input) keep(`draft.v1.${draft.game}`, draft.input, "sessionStorage");
  keep(`place.v1.${draft.game}`, JSON.stringify({ case: draft.case, start: draft.start, step }), "sessionStorage");
  inMemory.set(draft.game, { draft, step });
}

/** @param {string} game @returns {Left | undefined} */
export function shelved(game) {
  const input = recall(`draft.v1.${game}`, "sessionStorage");
  if (inMemory.has(game) || input === null) return inMemory.get(game);
  const { step, ...choice } = JSON.parse(recall(`place.v1.${game}`, "sessionStorage") ?? "{}");
  return { draft: { game, input, case: 1, start: "", ...choice }, step };
}
