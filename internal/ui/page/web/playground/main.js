// Starts the playground, and keeps its game and view in step with the address.

/** @import { Draft } from "./api.js" */
/** @import { Place } from "./address.js" */
import { button, el, fill } from "../dom.js";
import { entitle, header } from "../header.js";
import { keep, recall } from "../settings.js";
import { t } from "../words.js";
import { fragmentOf, placeOf } from "./address.js";
import { api, refusalOf } from "./api.js";
import { Editor } from "./editor.js";
import { Learn } from "./learn.js";
import { toast, toastElement } from "./toast.js";

const games = await api.games();
const editor = new Editor(games, changed, async () => new URL(await fragmentOf(place()), location.href).href);
const learn = new Learn({
  input: () => editor.desk.draft.input,
  edit: (input) => {
    editor.start(editor.desk.draft.game, input);
    showView("play");
  },
  change: changed,
});
const rules = el("pre", { tabindex: "0" });

/** @type {Record<string, {name: import("../types.js").Words, element: HTMLElement}>} */
const views = {
  play: { name: t("Edit and play", "편집과 재생"), element: editor.element },
  learn: { name: t("Mistakes", "흔한 실수"), element: learn.element },
  rules: { name: t("Rules", "규칙"), element: el("main", { class: "view rules" }, el("section", { class: "card" }, rules)) },
};
let view = "play";
let shownGame = "";
let writes = 0;
/** A link that could not be opened stays in the address until the user does something. */
let holdsAddress = false;
/** The game and view of the address. A change of either is a new page for the Back button. */
let page = "";
/** @type {Map<string, Draft>} */
const drafts = new Map();

const gameButtons = games.map((game) => button({ "data-game": game.id }, () => {
  editor.desk.open(drafts.get(game.id) ?? firstDraft(game));
}, game.title, el("small", {}, game.source)));
const viewButtons = Object.entries(views).map(([id, { name }]) => button({ "data-view": id }, () => showView(id), name));

/** @param {(typeof games)[0]} game @returns {Draft} */
function firstDraft(game) {
  return { game: game.id, input: recall(`draft.v1.${game.id}`, "sessionStorage") ?? game.examples[0].input, case: 1, start: "" };
}

/** @returns {Place} */
function place() {
  const learning = view === "learn";
  return {
    draft: editor.desk.draft, view, heat: editor.heat.checked,
    mistake: learning ? learn.mistake : "", own: learning && learn.own.checked,
    step: learning ? learn.player.index : editor.wantedStep ?? editor.player.index,
  };
}

/** @param {string} id @param {number} [step] */
function showView(id, step) {
  const game = games.find((each) => each.id === editor.desk.draft.game) ?? games[0];
  [view, shownGame] = [Object.hasOwn(views, id) ? id : "play", game.id];
  for (const [each, { element }] of Object.entries(views)) element.hidden = each !== view;
  for (const each of viewButtons) each.setAttribute("aria-pressed", String(each.dataset.view === view));
  for (const each of gameButtons) each.setAttribute("aria-pressed", String(each.dataset.game === game.id));
  entitle(game.title);
  fill(rules, game.rules);
  if (view === "learn") learn.open(game, step);
  changed();
}

function changed() {
  const { draft } = editor.desk;
  if (drafts.get(draft.game)?.input !== draft.input) keep(`draft.v1.${draft.game}`, draft.input, "sessionStorage");
  drafts.set(draft.game, draft);
  if (draft.game !== shownGame) return showView(view);
  const write = ++writes;
  // The pause keeps a drag from writing the address more often than browsers allow.
  setTimeout(async () => {
    const fragment = write === writes && !holdsAddress && await fragmentOf(place());
    if (!fragment || write !== writes) return;
    history[page && page !== shownGame + view ? "pushState" : "replaceState"](null, "", fragment);
    page = shownGame + view;
  }, 50);
}

async function openAddress() {
  writes++;
  const found = location.hash.length > 1 ? await placeOf(location.hash, games.map(({ id }) => id)).catch(refusalOf) : undefined;
  holdsAddress = found instanceof Error;
  if (found instanceof Error) toast(found.words);
  if (!found || found instanceof Error) return shownGame || editor.desk.open(firstDraft(games[0]));
  [editor.heat.checked, learn.mistake, learn.own.checked] = [found.heat, found.mistake, found.own];
  editor.wantedStep = found.view === "learn" ? undefined : found.step;
  shownGame = found.draft.game;
  editor.desk.open(found.draft);
  showView(found.view, found.step);
  page = shownGame + view;
}

document.body.append(
  header(el("nav", { class: "games", "aria-label": t("Game", "게임") }, ...gameButtons), el("nav", { class: "views", "aria-label": t("View", "화면") }, ...viewButtons)),
  ...Object.values(views).map(({ element }) => Object.assign(element, { hidden: true })), toastElement);
addEventListener("hashchange", openAddress);
for (const action of ["pointerdown", "keydown", "drop"]) addEventListener(action, () => (holdsAddress = false));
await openAddress();
