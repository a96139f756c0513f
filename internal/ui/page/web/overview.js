// The tables that open a page of several solutions.

/** @import { Class, Report } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { button, el } from "./dom.js";
import { t } from "./words.js";

/** A path may break only after a slash. @param {string} path */
export const breakable = (path) => path.split(/(?<=[/\\])/).map((part) => el("span", { class: "part" }, part));

/** @param {Child[]} rows */
const scrolling = (...rows) => el("div", { class: "scrolling", tabindex: "0" }, el("table", {}, ...rows));

/** @param {Class} overview @param {Report[]} reports @param {(index: number) => void} show */
function marks({ problems, rows, legend }, reports, show) {
  /** @param {Class["rows"][number]["cells"][number]} cell */
  const markOf = ({ mark, report }) => report < 0
    ? el("td", { class: "quiet", title: t("Not handed in", "미제출") }, mark)
    : el("td", { class: reports[report].tone }, button({ class: "link", title: reports[report].verdict }, () => show(report), mark));
  const head = el("tr", {}, el("th", {}, t("Learner", "학습자")), ...problems.map(({ short, title }) => el("th", { scope: "col", title }, short)));
  return el("section", { class: "card marks" },
    scrolling(head, ...rows.map(({ learner, cells }) => el("tr", {}, el("th", { scope: "row" }, learner), ...cells.map(markOf)))),
    el("p", { class: "quiet legend-of-marks" }, legend));
}

/** @param {Report[]} reports @param {boolean} ofClass @param {(index: number) => void} show */
function solutions(reports, ofClass, show) {
  const withProblems = reports.some(({ problem }) => problem !== reports[0].problem);
  const heads = [ofClass && t("Learner", "학습자"), withProblems && t("Problem", "문제"), t("Solution", "풀이"), t("Verdict", "결과"), t("Line", "줄"), t("Cause", "원인")];
  return scrolling(el("tr", {}, ...heads.map((head) => head && el("th", {}, head))), ...reports.map((report, i) =>
    el("tr", {},
      ofClass && el("td", {}, report.learner),
      withProblems && el("td", {}, report.problem),
      el("td", {}, report.solution && button({ class: "link" }, () => show(i), report.solution.split(/[/\\]/).pop())),
      el("td", { class: report.tone }, report.verdict),
      el("td", {}, report.lines),
      el("td", { class: "cause" }, report.causes))));
}

/** @param {Report[]} reports @param {Class | undefined} overview @param {(index: number) => void} show */
export function overviewOf(reports, overview, show) {
  return [
    overview && overview.problems.length > 1 && marks(overview, reports, show),
    el("section", { class: "card solutions" },
      overview && el("p", { class: "claim" }, overview.summary),
      overview?.mistakes && el("h2", {}, t("Mistakes to go over", "다시 짚어 볼 실수")),
      ...(overview?.mistakes ?? []).map(({ what, solutions }) => el("p", { class: "tally" }, el("b", {}, `${solutions} `), what)),
      solutions(reports, overview !== undefined, show)),
  ];
}
