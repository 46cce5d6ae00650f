/** The two choices, side by side. Each is the key to its marks on the table. */
import { stamp } from "../../table/marks.js";
import { signed } from "../../text/formats.js";
import { t } from "../../text/i18n.js";
import { h } from "../../ui/dom.js";
import { spokenAs } from "../../ui/widgets.js";

/** @import { Reason } from "../../engine/reason.js" */
/** @import { Side } from "./why.js" */
/**
 * @typedef {object} Names
 * @property {(side: Side) => string} label
 * @property {(moves: string[]) => string} named
 * @property {(moves: string[], most: number) => HTMLElement} chips
 */

export const SIDES = /** @type {const} */ (["run", "rival"]);
const MOST_CHIPS = 4;
/** In strokes, as the labels of a review have it. */
const A_WIN = 10;

/** @param {Reason} reason @param {Side} side */
export const signOf = ({ verdict }, side) =>
  stamp(side, side === "run" ? "✓" : verdict === "better" ? "↓" : "=");

/** What the other choice loses, of strokes and of the chance to win: the greater loss first. @param {Reason} reason */
export function costOf({ verdict, cost: { strokes, win } }) {
  if (verdict !== "better") return [];
  // Where both would be written as zero, they get another digit.
  const more = Number(Math.max(strokes, A_WIN * win) < 0.05);
  const least = 0.05 / 10 ** more;
  const figures = [
    strokes >= least && t("why.strokes", { strokes: signed(strokes, 1 + more) }),
    A_WIN * win >= least && t("why.win", { points: signed(-100 * win, more) }),
  ].flatMap((figure) => figure || []);
  return A_WIN * win > strokes ? figures.reverse() : figures;
}

/** @param {Reason} reason @param {Names} names @param {Side | undefined} pressed @param {(side: Side) => unknown} press */
export function choiceButtons(reason, { label, named, chips }, pressed, press) {
  const choices = SIDES.map((side) => {
    const cost = side === "rival" ? costOf(reason) : [];
    const state = { "data-side": side, "aria-pressed": String(side === pressed) };
    return h(
      "button",
      { type: "button", ...state, onclick: () => press(side) },
      ...spokenAs(
        `${label(side)}: ${[named(reason[side]), ...cost].join(", ")}`,
        h("b", {}, signOf(reason, side), label(side)),
        h("small", { class: "cost" }, cost[0]),
        chips(
          [...reason[side], ...(reason.endings[side] === "turn" ? ["reveal"] : [])],
          MOST_CHIPS,
        ),
      ),
    );
  });
  return h("div", { class: "sides", role: "group", "aria-label": t("why.sides") }, ...choices);
}
