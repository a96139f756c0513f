// Starts a page that stands alone, from the data that is written into it.

/** @import { Class, Report, Trace } from "./types.js" */
import { el } from "./dom.js";
import { entitle, header } from "./header.js";
import { Player } from "./player.js";
import { reportsView } from "./report.js";
import { t } from "./words.js";

/** @type {{replay?: {trace: Trace, step: number, pace: number, zeroBased: boolean}, reports: Report[], traces: Trace[], class?: Class}} */
const { replay, reports, traces, class: overview } = JSON.parse(document.getElementById("content")?.textContent ?? "");
const title = replay?.trace.title ?? (reports.every(({ problem }) => problem && problem === reports[0].problem) ? reports[0].game : t("Results", "채점 결과"));
entitle(title);
document.body.append(header(el("span", { class: "title" }, title)));

if (replay) {
  const player = new Player(replay);
  document.body.append(el("main", { class: "alone" }, el("div", { class: "card" }, player.element)));
  player.load({ panes: [{ trace: replay.trace }], step: replay.step });
} else {
  document.body.append(reportsView(reports, traces, overview));
}
