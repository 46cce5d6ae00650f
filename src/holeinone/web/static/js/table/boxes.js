/** Rectangles. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/**
 * Where a card lies. The box takes the tap, and the card is drawn `inset` from its two sides.
 * @typedef {Box & {inset: number}} Target
 */

/** @template {Box} T @param {T} box @param {number} x @param {number} y @returns {T} */
export const moved = (box, x, y) => ({ ...box, x: box.x + x, y: box.y + y });

/** The smallest box that holds them all. @param {Box[]} boxes @returns {Box} */
export function around(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  return { x, y, width, height };
}

/** The part of a target that is drawn. @param {Target} target @returns {Target} */
export function faceOf({ x, y, width, height, inset }) {
  return { x: x + inset, y, width: width - 2 * inset, height, inset: 0 };
}
