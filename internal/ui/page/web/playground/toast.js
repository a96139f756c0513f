// A passing message at the foot of the window.

/** @import { Words } from "../types.js" */
import { el, fill } from "../dom.js";
import { refusalOf } from "./api.js";

export const toastElement = el("p", { class: "toast sentence", role: "status" });
let timer = 0;

/** @param {Words} words */
export function toast(words) {
  fill(toastElement, words);
  clearTimeout(timer);
  timer = setTimeout(() => fill(toastElement), 3000 + 50 * words.en.length);
}

/** @param {unknown} error */
export const toastRefusal = (error) => toast(refusalOf(error).words);
