// Keeps the game in the address. docs/playground.md describes the form, which later versions must go on reading.

/** @import { Draft } from "./api.js" */
import { t } from "../words.js";
import { Refusal } from "./api.js";
import { mostBytes } from "./files.js";

/** @typedef {{draft: Draft, view: string, mistake: string, own: boolean, step?: number, heat: boolean}} Place */

const version = 1;

/** @param {string} text */
async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if ((text += part.value).length > mostBytes) throw new RangeError("too long");
  }
  return text;
}

/** Returns the part of an address from the # on. @param {Place} place */
export async function fragmentOf({ draft, view, mistake, own, step, heat }) {
  const fields = new URLSearchParams({ v: String(version), game: draft.game });
  const optional = { view: view !== "play" && view, mistake, own: own && 1, case: draft.case > 1 && draft.case, start: draft.start, heat: heat && 1 };
  for (const [name, value] of Object.entries(optional)) if (value) fields.set(name, String(value));
  if (step !== undefined) fields.set("step", String(step));
  fields.set("input", await pack(draft.input));
  return `#${fields}`;
}

/** @param {string} fragment @param {string[]} games @returns {Promise<Place>} */
export async function placeOf(fragment, games) {
  const fields = new URLSearchParams(fragment.slice(1));
  const text = (/** @type {string} */ name) => fields.get(name) ?? "";
  const count = (/** @type {string} */ name) => (/^\d{1,9}$/.test(text(name)) ? Number(text(name)) : undefined);
  if ((count("v") ?? 0) > version) {
    throw new Refusal(t("This link is from a newer gridsim. Update gridsim to open it.", "더 새로운 gridsim에서 만든 링크입니다. gridsim을 업데이트한 뒤 열어 주세요."));
  }
  const input = await unpack(text("input")).catch(() => undefined);
  if (input === undefined || count("v") !== version || !games.includes(text("game"))) {
    throw new Refusal(t("This link is damaged, perhaps cut short when it was copied.", "링크가 올바르지 않습니다. 복사할 때 끝이 잘렸을 수 있습니다."));
  }
  return {
    draft: { game: text("game"), input, case: count("case") ?? 1, start: text("start") },
    view: text("view"), mistake: text("mistake"), own: fields.has("own"), step: count("step"), heat: fields.has("heat"),
  };
}
