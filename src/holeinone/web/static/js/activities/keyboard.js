/** The keys that work everywhere, and those of a table. An activity adds its own, such as Undo, in `keys()`. */
import { router } from "../navigation/current-router.js";
import { gameNamed } from "../rules/catalogue.js";
import { settings } from "../settings.js";
import { tableInWords } from "../table/labels.js";
import { table } from "../table/table.js";
import { announce } from "../ui/announcer.js";
import { panelOf } from "./stage.js";

/** @import { Frame } from "../rules/position.js" */
/** @import { Activity } from "./activity.js" */

const COLUMN_KEYS = [..."1234567890"];

/** @param {{game: string, frame: Frame}} scene @param {(target: number | "draw") => unknown} choose */
export function tableKeys({ game, frame }, choose) {
  const { slots } = gameNamed(game);
  const playIn = (/** @type {number} */ column) => () => {
    const place = frame.free.find((free) => Math.floor(slots[free].x) === column);
    if (place !== undefined) choose(place);
  };
  const columns = Object.fromEntries(COLUMN_KEYS.map((key, at) => [key, playIn(at)]));
  return { ...columns, d: () => choose("draw") };
}

/** @param {() => Activity} current */
export function listenToKeys(current) {
  addEventListener("keydown", (event) => {
    const isInField = event.target instanceof HTMLInputElement && event.key !== "Escape";
    if (event.defaultPrevented || router.place.sheet || isInField) return;
    const command = commandFor(event, keysOf(current()));
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) command();
  });
}

/** @param {Activity} activity @returns {Record<string, () => unknown>} */
function keysOf(activity) {
  const describe = () => {
    const scene = activity.scene();
    if (scene) announce(...tableInWords(gameNamed(scene.game), scene.frame));
  };
  return {
    arrowleft: () => stepFocus(-1),
    arrowright: () => stepFocus(1),
    arrowdown: () => table.stock.focus(),
    arrowup: () => table.freeCards()[0]?.focus(),
    escape: () => (table.leavePreview ?? panelOf(activity)?.close)?.(),
    n: () => router.openSheet("new"),
    m: () => router.openSheet("menu"),
    "?": () => router.openSheet("keys"),
    s: describe,
    ...activity.keys(),
  };
}

/** @param {KeyboardEvent} event @param {Record<string, () => unknown>} keys */
function commandFor({ key, ctrlKey, metaKey, altKey, shiftKey }, keys) {
  const name = key.toLowerCase();
  if (altKey) return null;
  if (ctrlKey || metaKey) {
    if (name === "z") return shiftKey ? keys.r : keys.u;
    return name === "y" ? keys.r : null;
  }
  if (name.length === 1 && !settings.shortcuts) return null;
  return Object.hasOwn(keys, name) ? keys[name] : null;
}

/** @param {number} step */
function stepFocus(step) {
  const stops = [...table.freeCards(), table.stock];
  const at = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops[at < 0 ? 0 : (at + step + stops.length) % stops.length].focus();
}
