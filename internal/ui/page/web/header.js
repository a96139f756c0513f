// The bar at the top of every page, with the language and the theme.

/** @import { Child } from "./dom.js" */
import { button, el, iconButton } from "./dom.js";
import { keep, recall } from "./settings.js";
import { both, say, switchLanguage, t } from "./words.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string | null} theme */
function applyTheme(theme) {
  document.documentElement.dataset.theme = theme ?? (systemIsDark.matches ? "dark" : "light");
  for (const canvas of document.querySelectorAll("canvas")) canvas.dispatchEvent(new Event("repaint"));
}

function switchTheme() {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  keep("theme", theme);
  applyTheme(theme);
}

/** Names the browser's tab. @param {import("./types.js").Words} title */
export function entitle(title) {
  say(/** @type {Element} */ (document.querySelector("title")), both((side) => `${title[side]} · gridsim`));
}

/** @param {Child[]} middle */
export function header(...middle) {
  applyTheme(recall("theme"));
  systemIsDark.addEventListener("change", () => applyTheme(recall("theme")));
  return el("header", {},
    el("span", { class: "brand" }, "gridsim"),
    ...middle,
    el("div", { class: "row settings" },
      button({ class: "language", lang: t("ko", "en") }, switchLanguage, t("한국어", "English")),
      iconButton("theme", t("Light or dark", "밝게 / 어둡게"), switchTheme)));
}
