// Files that come into the page, and those that leave it.

import { el } from "../dom.js";
import { t } from "../words.js";
import { Refusal } from "./api.js";

/** As the server's limit on a request. */
export const mostBytes = 4 << 20;

/** Reads a text file as people save them: in UTF-8, UTF-16 or CP949. @param {File} file */
export async function readText(file) {
  if (file.size > mostBytes) {
    throw new Refusal(t("The playground takes up to 4 MiB; gridsim solve takes more.", "여기서는 4 MiB까지만 받습니다. 더 큰 입력은 gridsim solve로 풀 수 있습니다."));
  }
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => {
    throw new Refusal(t("That file cannot be read.", "파일을 읽을 수 없습니다."));
  }));
  const [a, b] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((a === 0xfe && b === 0xff) || (a === 0 && b)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** @param {string} name @param {Blob} contents */
export function download(name, contents) {
  const url = URL.createObjectURL(contents);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
