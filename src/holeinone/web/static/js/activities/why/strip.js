/** The ranks that may come next. A bar rises for the run after the better choice, and one hangs for the other. */
import { capitalised, t } from "../../text/i18n.js";
import { chip } from "../../ui/chips.js";
import { h, svg } from "../../ui/dom.js";
import { grid, spokenAs } from "../../ui/widgets.js";
import { SIDES, signOf } from "./choices.js";

/** @import { Reason, Row } from "../../engine/reason.js" */
/** @import { Side } from "./why.js" */

/** A run of one or two must not fill its bar, just because none is longer. */
const LEAST_SCALE = 4;

/** @param {Row} row */
const nameOf = ({ rank }) => capitalised(t(`rank.${rank}`));

/** @param {Reason} reason @param {(side: Side) => string} label @param {Row | undefined} pressed @param {(row: Row) => unknown} press */
export function strip(reason, label, pressed, press) {
  const { ranks, coming, endings } = reason;
  const isMeant = coming.length > 0;
  // A card that is drawn and one that turns up do not compare.
  if (!ranks.length || (endings.run !== endings.rival && !isMeant)) return [];
  const lengths = (/** @type {Row} */ row) => SIDES.map((side) => row[side].length);
  const scale = Math.max(LEAST_SCALE, ...ranks.flatMap(lengths));
  /** @param {Row} row @param {Side} side */
  const bar = (row, side) => {
    const { length } = row[side];
    const isLonger = isMeant && length > Math.min(...lengths(row));
    const fill = svg(
      "svg",
      {},
      svg("rect", { width: "100%", height: `${(100 * length) / scale}%` }),
    );
    const figure = h("span", {}, String(length));
    return h("span", { class: `bar ${side}`, "data-longer": isLonger }, fill, figure);
  };
  const columns = ranks.map((row) =>
    h(
      "button",
      {
        type: "button",
        "data-next": row.rank,
        class: coming.includes(row.rank) && "meant",
        "aria-pressed": String(row === pressed),
        onclick: () => press(row),
      },
      ...spokenAs(
        nameOf(row),
        bar(row, "run"),
        chip(row.rank),
        h("small", {}, `×${row.unseen}`),
        bar(row, "rival"),
      ),
    ),
  );
  const [above, below] = SIDES.map((side) => h("span", {}, signOf(reason, side), t("why.length")));
  const middle = ["why.rank", "why.unseen"].map((key) => h("span", {}, t(key)));
  const key = h("div", { "aria-hidden": "true" }, above, ...middle, below);
  const facts = grid(
    [t("why.rank"), t("why.unseen"), ...SIDES.map((side) => `${label(side)}: ${t("why.length")}`)],
    ranks.map((row) => [nameOf(row), ...[row.unseen, ...lengths(row)].map(String)]),
  );
  return [
    h(
      "div",
      { class: isMeant ? "next" : "next quiet", role: "group", "aria-label": t("why.ranks") },
      key,
      ...columns,
    ),
    h("div", { class: "spoken" }, facts),
  ];
}
