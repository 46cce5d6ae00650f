/** A figure by date, with its interval as a band. */
import { dayName, dayOf, ungrouped } from "../text/formats.js";
import { h, svg } from "../ui/dom.js";

/** @typedef {{at: number, mean: number, low: number, high: number}} Point */

const [LEFT, RIGHT, TOP, BOTTOM] = [36, 310, 8, 100];
const SPOKEN = 5;

/** Three to five round numbers that span a range. @param {number} low @param {number} high */
function scaleOf(low, high) {
  const rough = Math.max(high - low, 1) / 3;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(Math.max(high, low + 1) / step)];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

/** @param {string} title @param {Point[]} points @param {number} digits @param {number} [floor] what the scale begins at, at most */
export function dateChart(title, points, digits, floor = Infinity) {
  const least = Math.min(floor, ...points.map(({ mean, low }) => (floor < Infinity ? mean : low)));
  const marks = scaleOf(least, Math.max(...points.map(({ high }) => high)));
  const [lowest, highest] = [marks[0], marks[marks.length - 1]];
  const [first, last] = [points[0], points[points.length - 1]];
  const x = (/** @type {number} */ at) =>
    LEFT + (RIGHT - LEFT) * (first === last ? 0.5 : (at - first.at) / (last.at - first.at));
  const y = (/** @type {number} */ value) =>
    BOTTOM - ((BOTTOM - TOP) * Math.max(0, value - lowest)) / (highest - lowest);
  const along = (/** @type {"mean" | "low" | "high"} */ side) =>
    points.map((point) => `${x(point.at)} ${y(point[side])}`);
  const date = (/** @type {Point} */ { at }) =>
    dayName(dayOf(new Date(at)), { day: "numeric", month: "short" });
  const written = (/** @type {number} */ value, places = digits) => ungrouped(value, places);
  const spoken = points.slice(-SPOKEN).map((point) => `${date(point)}: ${written(point.mean)}`);
  /** @param {Point} point @param {string} side */
  const dated = (point, side) =>
    svg("text", { x: x(point.at), y: BOTTOM + 13, "text-anchor": side }, date(point));
  const picture = svg(
    "svg",
    { viewBox: "0 0 320 116", role: "img", "aria-label": `${title}. ${spoken.join("; ")}` },
    ...marks.flatMap((mark) => [
      svg("path", { class: "rule", d: `M${LEFT - 4} ${y(mark)}H${RIGHT + 4}` }),
      svg(
        "text",
        { class: "scale", x: LEFT - 8, y: y(mark) + 3 },
        written(mark, Number(marks[1] - lowest < 1)),
      ),
    ]),
    svg("path", {
      class: "band",
      d: `M${[...along("low"), ...along("high").reverse()].join("L")}z`,
    }),
    svg("path", { class: "curve", d: `M${along("mean").join("L")}` }),
    svg("circle", { class: "latest", cx: x(last.at), cy: y(last.mean), r: 3.5 }),
    first !== last && dated(first, "start"),
    dated(last, first === last ? "middle" : "end"),
  );
  return h("div", { class: "chart" }, picture);
}
