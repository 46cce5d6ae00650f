/** A win, on the empty table: the ball drops, and the better the score, the more there is to see. */

import { isMotionOff } from "../ui/appearance.js";
import { h, patch, svg } from "../ui/dom.js";
import { lap } from "./motion.js";
import { table } from "./table.js";

/** @typedef {{grade: number, title: string}} Triumph The grade goes from 1, over par, to 5, a hole in one. */

const COLOURS = ["#f2c94c", "#fffdf6", "#e4574f", "#7fd3a3", "#7fb2f0"];
/** By grade. */
const [BURSTS, LAPPING] = [
  [0, 0, 1, 2, 3, 6],
  [0, 0, 0, 5, 9, 14],
];
const [SPARKS, SPARK_MS, BURST_MS, LAP_STAGGER_MS] = [14, 850, 380, 90];
/** When the ball drops. `triumph.css` has the same. */
export const PUTT_MS = 750;

/** @param {Triumph | null | undefined} triumph */
export function drawTriumph(triumph) {
  table.green.hidden = !triumph;
  if (!triumph) return patch(table.green, []);
  const part = (/** @type {string} */ name, /** @type {string} */ d) =>
    svg("svg", { class: name, viewBox: "0 0 200 100" }, svg("path", { d }));
  const oval = (/** @type {number[]} */ ...[x, y, wide, high]) =>
    `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`;
  const { grade, title } = triumph;
  patch(table.green, [
    h(
      "div",
      { class: "triumph", "data-grade": grade },
      h("b", {}, title),
      h("span", {}, ...COLOURS.map((_, at) => h("i", { class: at < grade && "lit" }, "★"))),
      h(
        "div",
        {},
        part("fringe", oval(100, 80, 96, 19)),
        part("lawn", oval(100, 79, 86, 15)),
        part("cup", oval(112, 80, 9, 3.2)),
        part("pole", "M111 80V6h2v74z"),
        part("flag", "M113 6q16 2 36 13-20 7-36 12z"),
        part("ball", oval(107, 78.5, 3.6, 3.6)),
      ),
    ),
  ]);
}

/** A ring of sparks. @param {number} x @param {number} y @param {number} reach */
export function burst(x, y, reach, delay = 0) {
  if (isMotionOff()) return;
  for (let at = 0; at < SPARKS; at++) {
    const spark = h("i", { class: "spark" });
    const [angle, far] = [(2 * Math.PI * at) / SPARKS, reach * (0.7 + 0.3 * (at % 2))];
    const to = (/** @type {number} */ share, fall = 0) =>
      `translate(${x + Math.cos(angle) * far * share}px, ${y + Math.sin(angle) * far * share + fall}px)`;
    spark.style.background = COLOURS[at % COLOURS.length];
    table.root.append(spark);
    spark.animate(
      [
        { transform: `${to(0)} rotate(0turn)`, opacity: 1, easing: "ease-out" },
        { transform: `${to(0.9)} rotate(0.5turn)`, opacity: 1, offset: 0.55 },
        { transform: `${to(1, reach / 4)} rotate(0.8turn)`, opacity: 0 },
      ],
      { duration: SPARK_MS, delay },
    ).onfinish = () => spark.remove();
  }
}

/** @param {number} place @param {number} reach in the card's heights */
export function burstAt(place, reach, delay = 0) {
  const { box } = table.cards[place];
  if (box) burst(box.x + box.width / 2, box.y + box.height / 2, reach * box.height, delay);
}

/** @param {number} grade */
export function celebrate(grade) {
  const room = table.greenBox;
  const { x, y, width, height } = room;
  for (let at = 0; at < BURSTS[grade]; at++) {
    const [across, down] = at
      ? [0.2 + ((at * 0.37) % 0.6), 0.2 + ((at * 0.23) % 0.4)]
      : [0.55, 0.7];
    burst(x + across * width, y + down * height, 0.6 * height, PUTT_MS + at * BURST_MS);
  }
  // The last card is still landing.
  const lapping = (table.frame?.waste ?? []).slice(-1 - LAPPING[grade], -1).reverse();
  for (const [at, place] of lapping.entries())
    lap(table.cards[place], room, PUTT_MS + at * LAP_STAGGER_MS);
}
