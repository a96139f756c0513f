// The buttons that take a game out of the page.

/** @import { Draft } from "./api.js" */
import { button, el } from "../dom.js";
import { language, t } from "../words.js";
import { api } from "./api.js";
import { download } from "./files.js";
import { toast, toastRefusal } from "./toast.js";

/** A longer animation is slow to make and too large to post. */
const mostFrames = 300;

/** @param {() => {draft: Draft, step: number, steps: number}} current @param {() => Promise<string>} link */
export function shareCard(current, link) {
  const copyLink = async () => {
    try {
      await navigator.clipboard.writeText(await link());
      toast(t("Link copied. It opens on any computer where gridsim serve is running.", "링크를 복사했습니다. gridsim serve를 실행한 컴퓨터라면 어디서나 열립니다."));
    } catch {
      toast(t("Copy the address from the browser's bar: it holds the game.", "브라우저 주소창의 주소를 복사하세요. 게임이 주소에 들어 있습니다."));
    }
  };

  /** @param {string} format @param {import("../types.js").Words} title */
  const saver = (format, title) => {
    const element = button({ "data-format": format, title }, async () => {
      const { draft, step, steps } = current();
      let [from, to] = [step, step];
      if (format === "gif") {
        from = step < steps ? step : 0; // from its end there would be nothing to show
        to = Math.min(from + mostFrames, steps);
        if (to - from < steps) toast(t(`The GIF holds steps ${from} to ${to} of ${steps}.`, `전체 ${steps}단계 중 ${from}~${to}단계를 GIF에 담습니다.`));
      }
      element.disabled = true;
      await api.picture(draft, { format, from, to, lang: language() }).then((blob) => download(`${draft.game}.${format}`, blob), toastRefusal);
      element.disabled = false;
    }, format.toUpperCase());
    return element;
  };

  const saveInput = () => download(`${current().draft.game}.txt`, new Blob([current().draft.input]));
  return el("section", { class: "card share" },
    el("div", { class: "row" }, el("h2", {}, t("Share or download", "공유와 내려받기")), button({ class: "end" }, copyLink, t("Copy link", "링크 복사"))),
    el("div", { class: "row" },
      button({ "data-format": "txt" }, saveInput, t("Input", "입력")),
      saver("svg", t("A picture of this step", "지금 단계의 그림")),
      saver("gif", t("An animation", "애니메이션")),
      saver("html", t("This player, as one file", "파일 하나로 된 플레이어"))));
}
