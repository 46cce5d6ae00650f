/** Draws the open activity: the title, the scores, the table, the panel and the toolbar. */
import { gameNamed } from "../backend/catalogue.js";
import { journey } from "../navigation/here.js";
import { table } from "../table/table.js";
import { capitalised, t } from "../text/i18n.js";
import { byId, h, patch } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { heading, iconButton, stack } from "../ui/widgets.js";
import { savedMark, warning } from "./saved.js";
import { drawScores } from "./scores.js";

/** @import { Activity, Panel, Scene, Tool } from "./activity.js" */

/** @type {Scene | null} */
let dealt = null;

/** @param {Activity} activity */
export function drawStage(activity) {
  const scene = activity.scene();
  drawTop(activity);
  drawScores(scene?.frame ?? null, activity.scores());
  const panel = activity.panel();
  drawPanel(panel);
  byId("tools").ariaLabel = t("tools");
  patch(byId("tools"), activity.tools().map(toolButton));
  const meter = activity.meter();
  byId("meter").hidden = !meter;
  patch(byId("meter"), meter ?? []);
  const words =
    activity.message?.() ?? (panel ? [] : warning() ? [warning()] : activity.idleMessage());
  patch(byId("message"), words.some(Boolean) ? [h("span", {}, ...words)] : []);
  drawTable(scene);
}

/** @param {Activity} activity */
function drawTop(activity) {
  const [game, details] = [activity.subject()?.game ?? dealt?.game, activity.details()];
  document.title = t(`game.${gameNamed(game).name}`);
  const sheet = (/** @type {string} */ name) => () => journey.openSheet(name);
  patch(byId("title"), [
    h(
      "button",
      { type: "button", onclick: sheet("new") },
      h("b", {}, document.title),
      icon("down"),
    ),
  ]);
  patch(byId("details"), [capitalised(details)]);
  patch(byId("corner"), [
    savedMark(activity),
    iconButton("rules", t("rules"), sheet("rules")),
    iconButton("menu", t("menu"), sheet("menu")),
  ]);
}

/** Never `disabled`, which would drop the focus. @param {Tool} tool */
function toolButton({ name, label, spoken, use, isIdle, ...tool }) {
  const states = { "aria-label": spoken, "aria-disabled": String(Boolean(isIdle)) };
  const attributes = { id: name, "data-key": name, type: "button", onclick: use, ...states };
  return h("button", attributes, icon(tool.icon), label);
}

/** The table makes room for the panel, so no card is hidden. @param {Panel | null} panel */
function drawPanel(panel) {
  const dock = byId("dock");
  const isNew = dock.dataset.panel !== panel?.name;
  if (isNew) {
    dock.hidden = !panel;
    if (panel) dock.dataset.panel = panel.name;
    else delete dock.dataset.panel;
    dock.replaceChildren();
  }
  if (panel)
    patch(dock, [heading("dock-title", panel.title, panel.close), stack(...panel.content)]);
  if (isNew && panel?.name === "ending") byId("dock-title").focus();
}

/** @param {Scene | null} scene */
function drawTable(scene) {
  table.root.classList.toggle("absent", !scene);
  table.root.toggleAttribute("inert", !scene);
  if (!scene) return;
  table.root.classList.toggle("watching", Boolean(scene.isWatched));
  if (scene.game !== dealt?.game || scene.deal !== dealt.deal)
    table.deal(gameNamed(scene.game), scene.frame);
  else if (scene.frame !== table.frame) table.show(scene.frame);
  table.number(scene.numbered, scene.isPoorRun);
  table.mark(scene.marked ?? null);
  dealt = scene;
}

/** Where the keyboard goes on from: a panel with nothing to play beside it, or else the table. */
export function focusStage() {
  const canPlay = !table.root.inert && !table.root.matches(".watching");
  const hasPanel = !byId("dock").hidden && (!canPlay || table.frame?.status !== "playing");
  const target = hasPanel ? byId("dock-title") : (table.freeCards()[0] ?? table.stock);
  target.focus({ preventScroll: true });
}
