// Starts a page that stands alone, from the data that is written into it.

/** @import { Report, Trace } from "./types.js" */
import { el } from "./dom.js";
import { entitle, header } from "./header.js";
import { Player } from "./player.js";
import { reportsView } from "./report.js";

/** @type {{replay?: {trace: Trace, step: number, pace: number, zeroBased: boolean}, reports: Report[], traces: Trace[]}} */
const { replay, reports, traces } = JSON.parse(document.getElementById("content")?.textContent ?? "");
const title = replay?.trace.title ?? reports[0].game;
entitle(title);
document.body.append(header(el("span", { class: "title" }, title)));

if (replay) {
  const player = new Player(replay);
  document.body.append(el("main", { class: "alone" }, el("div", { class: "card" }, player.element)));
  player.load({ panes: [{ trace: replay.trace }], step: replay.step });
} else {
  document.body.append(reportsView(reports, traces));
}
