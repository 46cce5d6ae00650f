import { isCourt, portrait } from "./courts.js";
import { rankMark, suitMark } from "./shapes.js";

/** Pips as [across, down], each from -1 to 1. */
const pair = (/** @type {number} */ down) => [
  [-1, down],
  [1, down],
];
const middle = (/** @type {number[]} */ ...downs) => downs.map((down) => [0, down]);
const FOUR = [...pair(-1), ...pair(1)];
const SIX = [...FOUR, ...pair(0)];
const EIGHT = [...FOUR, ...pair(-1 / 3), ...pair(1 / 3)];
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: FOUR,
  5: [...FOUR, ...middle(0)],
  6: SIX,
  7: [...SIX, ...middle(-0.5)],
  8: [...SIX, ...middle(-0.5, 0.5)],
  9: [...EIGHT, ...middle(0)],
  T: [...EIGHT, ...middle(-2 / 3, 2 / 3)],
};

/** @param {string} rank @param {string} suit */
function body(rank, suit) {
  if (isCourt(rank)) return `<g transform="translate(50 37)">${portrait(rank, suit, true)}</g>`;
  if (rank === "A") return suitMark(suit, 50, 82, 2.7);
  const size = PIPS[rank].length > 8 ? 0.95 : 1.08;
  return PIPS[rank]
    .map(([x, y]) => suitMark(suit, 50 + 23 * x, 85 + 35 * y, y > 0 ? -size : size))
    .join("");
}

/** @param {string} kind @param {string} viewBox @param {string} content */
const picture = (kind, viewBox, content) =>
  `<svg class="${kind}" viewBox="${viewBox}" aria-hidden="true">${content}</svg>`;

/** @param {string} card @param {import("../sizes.js").Shape} shape */
export function faceMarkup([rank, suit], shape) {
  const isTen = rank === "T";
  if (shape === "whole") {
    const index = rankMark(rank, 10, 8.5, 1.05) + suitMark(suit, 81, 19, 1.1);
    return picture("index", "0 0 100 140", index + body(rank, suit));
  }
  const emblem = isCourt(rank)
    ? picture("emblem", "-42 2 84 94", portrait(rank, suit, false))
    : picture("emblem", "-16 -14 32 29", suitMark(suit, 0, 0, 1));
  const [height, index] =
    shape === "slim"
      ? [138, rankMark(rank, isTen ? 21 : 26, 14, 3.4) + suitMark(suit, 50, 115, 1.95)]
      : [60, rankMark(rank, isTen ? 8 : 11, 10, 2.05) + suitMark(suit, 75, 30.5, 1.85)];
  return picture("index", `0 0 100 ${height}`, index) + emblem;
}
