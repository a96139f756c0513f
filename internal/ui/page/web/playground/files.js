// Files that come into the page, and those that leave it.

import { el } from "../dom.js";
import { t } from "../words.js";
import { Refusal } from "./api.js";

/** As the server's limit on a request. */
export const mostBytes = 4 << 20;

/** Reads a text file in UTF-8, or in what its byte order mark names. @param {File} file @returns {Promise<string>} */
export async function readText(file) {
  if (file.size > mostBytes) {
    throw new Refusal(t("The playground takes up to 4 MiB; gridsim solve takes more.", "여기서는 4 MiB까지만 받습니다. 더 큰 입력은 gridsim solve로 풀 수 있습니다."));
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal(t("That file cannot be read.", "파일을 읽을 수 없습니다.")));
    reader.readAsText(file);
  });
}

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const url = URL.createObjectURL(contents);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
