/** Draws the open activity: the title, the scores, the table, the panel and the toolbar. */

import { router } from "../navigation/current-router.js";
import { gameNamed } from "../rules/catalogue.js";
import { table } from "../table/table.js";
import { drawTriumph } from "../table/triumph.js";
import { capitalised, t } from "../text/i18n.js";
import { byId, h, patch } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { noteOpening } from "../ui/press-guard.js";
import { sounds } from "../ui/sound.js";
import { heading, iconButton, stack } from "../ui/widgets.js";
import { outage, savedMark, warning } from "./save-status.js";
import { drawScores } from "./scores.js";

/** @import { Activity, Panel, Scene, Tool } from "./activity.js" */
/** @import { Why } from "./why/why.js" */

/** @type {Scene | null} */
let dealt = null;
/** A message that lies over a panel goes by itself, unless it has a button. */
const PASSING_MS = 4000;
/** @type {Activity["message"]} */
let passing = null;

/** @param {Activity} activity */
export function drawStage(activity) {
  const scene = activity.scene();
  if (scene) activity.why?.follow(scene.frame);
  const why = scene && activity.why?.isShown ? activity.why : null;
  drawTop(activity);
  drawScores(scene?.frame ?? null, activity.scores());
  const panel = panelOf(activity);
  drawPanel(panel);
  byId("tools").ariaLabel = t("tools");
  patch(byId("tools"), (why?.options.tools?.() ?? activity.tools()).map(toolButton));
  const meter = activity.meter();
  byId("meter").hidden = !meter;
  patch(byId("meter"), meter ?? []);
  const words =
    activity.message?.() ?? (panel ? [] : warning() ? [warning()] : activity.idleMessage());
  patch(byId("message"), words.some(Boolean) ? [h("span", {}, ...words)] : []);
  if (panel && !byId("message").querySelector("button")) letPass(activity);
  drawTable(scene, why);
}

/** @param {Activity} activity */
function letPass(activity) {
  const { message } = activity;
  if (!message || message === passing) return;
  passing = message;
  setTimeout(() => activity.message === message && activity.say(null), PASSING_MS);
}

/** A reason has a panel of its own, unless the activity shows one. @param {Activity} activity @returns {Panel | null} */
export function panelOf(activity) {
  const [panel, { why }] = [activity.panel(), activity];
  if (panel || !why?.isShown) return panel;
  const close = () => activity.explain(null);
  return { name: "why", title: t("why"), content: why.content(), close, isBare: true };
}

/** @param {Activity} activity */
function drawTop(activity) {
  const [game, details] = [activity.subject()?.game ?? dealt?.game, activity.details()];
  document.title = t(`game.${gameNamed(game).name}`);
  const sheet = (/** @type {string} */ name) => () => router.openSheet(name);
  patch(byId("title"), [
    h(
      "button",
      { type: "button", onclick: sheet("new") },
      h("b", {}, document.title),
      icon("down"),
    ),
  ]);
  patch(byId("details"), [capitalised(details)]);
  patch(byId("outage"), [outage()]);
  const menu = iconButton("menu", t("menu"), sheet("menu"));
  menu.id = "menu";
  patch(byId("corner"), [
    savedMark(activity),
    iconButton("rules", t("rules"), sheet("rules")),
    menu,
  ]);
}

/** Never `disabled`, which would drop the focus. @param {Tool} tool */
function toolButton({ name, label, spoken, use, isIdle, isPrimary, repeats, ...tool }) {
  const states = {
    class: isPrimary && "primary",
    "aria-label": spoken,
    "aria-disabled": String(Boolean(isIdle)),
    "data-repeats": repeats,
  };
  const attributes = { id: name, "data-key": name, type: "button", onclick: use, ...states };
  return h("button", attributes, icon(tool.icon), label);
}

/** @param {Panel | null} panel */
function drawPanel(panel) {
  const dock = byId("dock");
  const isNew = dock.dataset.panel !== panel?.name;
  if (isNew) {
    dock.hidden = !panel;
    document.body.classList.toggle("docked", Boolean(panel));
    if (panel) dock.dataset.panel = panel.name;
    else delete dock.dataset.panel;
    dock.replaceChildren();
    noteOpening(dock);
  }
  if (!panel) return;
  const top = heading("dock-title", panel.title, panel.close);
  if (panel.isBare) top.children[0].className = "spoken";
  dock.classList.toggle("bare", Boolean(panel.isBare));
  patch(dock, [
    h("div", { class: "leaf" }, top, stack(...panel.content)),
    panel.more && h("div", { class: "leaf" }, stack(...panel.more)),
  ]);
  if (isNew && ["ending", "question"].includes(panel.name))
    byId("dock-title").focus({ preventScroll: true });
}

/** @param {Scene | null} scene @param {Why | null} why */
function drawTable(scene, why) {
  table.root.classList.toggle("absent", !scene);
  table.root.toggleAttribute("inert", !scene);
  if (!scene) return;
  const frame = why?.previewed ?? scene.frame;
  table.leavePreview = why?.previewed ? () => why.preview() : null;
  table.root.classList.toggle("previewed", frame !== scene.frame);
  table.root.classList.toggle("watching", Boolean(scene.isWatched) || frame !== scene.frame);
  if (scene.game !== dealt?.game || scene.deal !== dealt.deal || scene.name !== dealt.name) {
    table.deal(gameNamed(scene.game), frame);
    if (!frame.played) sounds.deal();
  } else if (frame !== table.frame) table.show(frame);
  table.mark(why ? why.marks() : scene);
  drawTriumph(scene.triumph);
  dealt = scene;
}

/** Where the keyboard goes on from: a panel with nothing to play beside it, or else the table. */
export function focusStage() {
  const canPlay = !table.root.inert && !table.root.matches(".watching");
  const hasPanel = !byId("dock").hidden && (!canPlay || table.frame?.status !== "playing");
  const target = hasPanel ? byId("dock-title") : (table.freeCards()[0] ?? table.stock);
  target.focus({ preventScroll: true });
}

/** Brings a leaf of the panel into sight, where the shelf has room for only one. @param {0 | 1} leaf */
export function turnTo(leaf) {
  const dock = byId("dock");
  requestAnimationFrame(() => {
    dock.scrollTop = /** @type {HTMLElement | undefined} */ (dock.children[leaf])?.offsetTop ?? 0;
  });
}
