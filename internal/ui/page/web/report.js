// What a test found, as a tutor would send it to a student.

/** @import { Class, Report, Trace, Words } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { button, el, fill } from "./dom.js";
import { breakable, overviewOf } from "./overview.js";
import { Player } from "./player.js";
import { sheet } from "./sheet.js";
import { Walker } from "./walker.js";
import { t } from "./words.js";

/** @param {Words} title @param {Child[]} children */
const card = (title, ...children) => el("section", { class: "card" }, el("h2", {}, title), ...children);

/** @param {Words[] | undefined} lines @param {string} [kind] */
const paragraphs = (lines, kind = "") => (lines ?? []).map((line) => el("p", { class: kind }, line));

/** @param {Words} title @param {string} text */
function listing(title, text) {
  return el("div", { class: "listing" }, el("h3", {}, title), el("pre", { tabindex: "0" }, text || t("(nothing)", "(없음)")));
}

/** @param {NonNullable<Report["counterexample"]>} found */
function counterexample({ input, expected, got, stderr, caption, cut }) {
  const given = listing(t("Input", "입력"), input);
  const copy = button({}, () => {
    getSelection()?.selectAllChildren(/** @type {Element} */ (given.querySelector("pre")));
    // Where the clipboard is closed to pages, the selection is there to be copied by hand.
    navigator.clipboard?.writeText(input).then(() => fill(copy, t("Copied", "복사했습니다")), () => {});
  }, t("Copy the input", "입력 복사"));
  given.append(cut ? el("p", { class: "quiet" }, t("Only a part is shown. --save DIR keeps all of it.", "일부만 보여 줍니다. 전체는 --save DIR로 저장하세요.")) : copy);
  return card(t("Counterexample", "반례"), caption && el("p", {}, caption),
    el("div", { class: "listings" }, given, listing(t("Expected", "정답"), expected), listing(t("Got", "출력"), got)),
    stderr && listing(t("Standard error", "표준 에러"), stderr));
}

/** @param {NonNullable<Report["location"]>} location */
function whereToLook({ source, suspects, patches }) {
  const lines = source.map((text, i) => el("span", { class: suspects.some(({ line }) => line === i + 1) ? "suspect" : "", "data-line": `${i + 1}` }, text, "\n"));
  const listed = el("pre", { class: "program", tabindex: "0" }, ...lines);
  /** @param {number} line */
  const show = (line) => listed.scrollTo({ top: lines[line - 1].offsetTop - listed.clientHeight / 2 });
  requestAnimationFrame(() => show(suspects[0].line));
  return card(t("Where to look", "살펴볼 줄"),
    ...suspects.map(({ line, lead }) => el("p", {}, button({ class: "link" }, () => show(line), lead))),
    listed,
    patches && el("details", {},
      el("summary", {}, t("Show the fix", "수정안 보기")),
      ...patches.flatMap(({ changes, proof }) => [
        el("pre", { class: "change" }, ...changes.map((line) => el("span", { class: line[0] === "+" ? "added" : "removed" }, line, "\n"))),
        el("p", {}, proof)])));
}

/** @param {NonNullable<Report["comparisons"]>[number]} comparison @param {Trace[]} traces */
function replay(comparison, traces) {
  const player = new Player();
  player.load({ ...comparison, panes: comparison.panes.map(({ label, shared }) => ({ label, trace: traces[shared - 1] })) });
  return card(t("Replay", "다시 보기"), comparison.where && el("p", { class: "claim" }, comparison.where), player.element);
}

/** @param {NonNullable<Report["difference"]>} difference */
function firstWrongStep({ when, what, part, yours, right, elsewhere, input }) {
  const differs = (/** @type {number} */ row, /** @type {number} */ column) => yours.rows?.[row][column] !== right.rows?.[row][column];
  return card(t("The first wrong step", "처음 틀어지는 곳"),
    elsewhere && el("p", {}, elsewhere),
    input && listing(t("Input", "입력"), input),
    el("p", { class: "claim" }, when),
    yours.rows ? el("div", { class: "sheets" },
      el("figure", {}, el("figcaption", {}, t(`Your ${part}`, `내 ${part}`)), sheet(yours, differs)),
      el("figure", { class: "right" }, el("figcaption", {}, t("It should be", "올바른 값")), sheet(right, differs))) : undefined,
    el("p", {}, what));
}

/** @param {Report} report @param {Trace[]} traces */
function article(report, traces) {
  return el("article", {},
    el("section", { class: `card verdict ${report.tone}` },
      el("p", { class: "quiet" }, ...breakable(report.solution || (report.learner ?? "")), report.problem && " · ", report.game),
      el("h1", {}, report.headline),
      report.tried && el("p", {}, report.tried)),
    el("div", { class: "findings" },
      report.claims && card(t("Diagnosis", "진단"), ...paragraphs(report.claims, "claim"), ...paragraphs(report.explanation), ...paragraphs(report.advice)),
      report.difference && firstWrongStep(report.difference),
      report.hints && card(t("Hints, not a diagnosis", "힌트(확실한 진단은 아닙니다)"), ...paragraphs(report.hints, "sentence")),
      report.compiler && card(t("The compiler says", "컴파일러 메시지"), el("pre", { tabindex: "0" }, report.compiler)),
      report.counterexample && counterexample(report.counterexample),
      report.warnings && card(t("Warnings", "경고"), ...paragraphs(report.warnings, "sentence"))),
    report.walk && card(t("Your program, step by step", "내 프로그램 따라가기"), report.walk.input && listing(t("Input", "입력"), report.walk.input), new Walker(report.walk).element),
    report.location && whereToLook(report.location),
    ...(report.comparisons ?? []).map((comparison) => replay(comparison, traces)));
}

/** @param {Report[]} reports @param {Trace[]} traces @param {Class} [overview] */
export function reportsView(reports, traces, overview) {
  const articles = reports.map((report) => article(report, traces));
  const tables = reports.length > 1 ? overviewOf(reports, overview, (i) => articles[i].scrollIntoView()) : [];
  return el("main", { class: "alone" }, ...tables, ...articles);
}
