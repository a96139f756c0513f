// Starts the playground, and keeps its game and view in step with the address.

/** @import { Place } from "./address.js" */
import { button, el, fill } from "../dom.js";
import { entitle, header } from "../header.js";
import { both, t } from "../words.js";
import { fragmentOf, placeOf } from "./address.js";
import { api, refusalOf } from "./api.js";
import { Editor } from "./editor.js";
import { Learn } from "./learn.js";
import { shelve, shelved } from "./shelf.js";
import { toast, toastElement } from "./toast.js";

/** Marks the entries of the tab's history that this page wrote. Their inputs may be out of date, as a link's never is. */
const ownEntry = "own";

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
/** The address as it was last opened or written. Back changes it a moment before the page is told. */
let knownHash = "";

const gameButtons = games.filter(({ tools }) => tools.length > 0).map((game) => button({ "data-game": game.id }, () => takeUp(game.id), game.title, el("small", {}, game.source)));
const otherGames = el("select", { class: "family", "aria-label": t("Samsung simulations", "삼성 시뮬레이션 문제") },
  el("option", { value: "", disabled: "" }, t("More problems…", "다른 문제…")),
  ...games.filter(({ tools }) => tools.length === 0).map(({ id, title, source }) => el("option", { value: id }, both((side) => `${source} · ${title[side]}`))));
otherGames.addEventListener("change", () => takeUp(otherGames.value));
const viewButtons = Object.entries(views).map(([id, { name }]) => button({ "data-view": id }, () => showView(id), name));

/** Goes to a game, as it was left. @param {string} id */
function takeUp(id) {
  if (id === editor.desk.draft.game) return;
  const game = games.find((each) => each.id === id) ?? games[0];
  const { draft, step } = shelved(id) ?? { draft: { game: id, input: game.examples[0].input, case: 1, start: "" } };
  editor.wantedStep = step;
  editor.desk.resume(draft);
}

/** @returns {Place} */
function place() {
  const learning = view === "learn";
  return {
    draft: editor.desk.draft, view, heat: editor.heat.checked,
    mistake: learning ? learn.mistake : "", own: learning && learn.own.checked,
    step: learning ? learn.player.index : editor.step,
  };
}

/** @param {string} id @param {number} [step] */
function showView(id, step) {
  const game = games.find((each) => each.id === editor.desk.draft.game) ?? games[0];
  [view, shownGame] = [Object.hasOwn(views, id) ? id : "play", game.id];
  for (const [each, { element }] of Object.entries(views)) element.hidden = each !== view;
  for (const each of viewButtons) each.setAttribute("aria-pressed", String(each.dataset.view === view));
  for (const each of gameButtons) each.setAttribute("aria-pressed", String(each.dataset.game === game.id));
  otherGames.value = game.tools.length === 0 ? game.id : "";
  entitle(game.title);
  fill(rules, game.rules);
  if (view === "learn") learn.open(game, step);
  changed();
}

function changed() {
  const { draft } = editor.desk;
  if (!draft.game) return;
  shelve({ draft, step: editor.step });
  if (draft.game !== shownGame) return showView(view);
  if (view === "learn") learn.followInput();
  const write = ++writes;
  // The pause keeps a drag from writing the address more often than browsers allow.
  setTimeout(async () => {
    const fragment = write === writes && !holdsAddress && await fragmentOf(place());
    if (!fragment || write !== writes || location.hash !== knownHash) return;
    history[page && page !== shownGame + view ? "pushState" : "replaceState"](ownEntry, "", fragment);
    knownHash = location.hash;
    page = shownGame + view;
  }, 50);
}

/** @param {boolean} isReload which may lose the mark of an entry that was just being written */
async function openAddress(isReload) {
  writes++;
  const { hash } = location;
  const found = hash.length > 1 ? await placeOf(hash, games.map(({ id }) => id)).catch(refusalOf) : undefined;
  knownHash = hash;
  holdsAddress = found instanceof Error;
  if (found instanceof Error) toast(found.words);
  if (!found || found instanceof Error) return shownGame || takeUp(games[0].id);
  [editor.heat.checked, learn.mistake, learn.own.checked] = [found.heat, found.mistake, found.own];
  const isLink = (history.state !== ownEntry && !isReload) || !shelved(found.draft.game);
  shownGame = found.draft.game;
  takeUp(shownGame);
  if (isLink) {
    editor.wantedStep = found.view === "learn" ? undefined : found.step;
    editor.desk.open(found.draft);
  }
  showView(found.view, found.step);
  page = shownGame + view;
}

const bar = header(el("nav", { class: "games", "aria-label": t("Game", "게임") }, ...gameButtons, otherGames), el("nav", { class: "views", "aria-label": t("View", "화면") }, ...viewButtons));
document.body.append(bar, ...Object.values(views).map(({ element }) => Object.assign(element, { hidden: true })), toastElement);
// A view cannot be chosen before there is a game to show in it.
const navigation = [...bar.querySelectorAll("nav")];
for (const each of navigation) each.style.display = "none";
addEventListener("hashchange", () => openAddress(false));
for (const action of ["pointerdown", "keydown", "drop"]) addEventListener(action, () => (holdsAddress = false));
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
await openAddress(arrival?.type === "reload");
for (const each of navigation) each.style.display = "";
