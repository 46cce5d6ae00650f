/** A card that can't be drawn under one of its covers is tied to it by a line. */

/** @import { Slot } from "../rules/view.js" */
/** @import { Box } from "./boxes.js" */
/** @typedef {{covered: number, cover: number, path: string}} Tether */

const BEND = 8;

/** @param {Slot[]} slots @param {{slots: Box[], gap: number}} geometry @returns {Tether[]} */
export function tethers(slots, { slots: boxes, gap }) {
  return slots.flatMap(({ covered_by, lifted }, covered) =>
    covered_by
      .filter((cover) => lifted || boxes[cover].y < boxes[covered].y)
      .map((cover) => {
        const path = (lifted ? fromLifted : fromUpperTier)(boxes[covered], boxes[cover], gap);
        return { covered, cover, path };
      }),
  );
}

/** @param {Box} covered @param {Box} cover @param {number} gap */
function fromLifted(covered, cover, gap) {
  return route(covered, cover.y - gap / 2, cover.x + cover.width / 2, cover.y);
}

/** To the card's left half, since its right half lies on another card.
 * @param {Box} covered @param {Box} cover @param {number} gap */
function fromUpperTier(covered, cover, gap) {
  return route(cover, cover.y + cover.height + gap / 2, covered.x + covered.width / 4, covered.y);
}

/**
 * Down from the foot of a card, along a rail, and down again to a point.
 * @param {Box} from @param {number} rail @param {number} x @param {number} y
 */
function route(from, rail, x, y) {
  const [start, foot] = [from.x + from.width / 2, from.y + from.height];
  const bend = Math.min(BEND, rail - foot, y - rail, Math.abs(x - start) / 2);
  const aside = Math.sign(x - start) * bend;
  return (
    `M${start} ${foot}V${rail - bend}q0 ${bend} ${aside} ${bend}` +
    `H${x - aside}q${aside} 0 ${aside} ${bend}V${y}`
  );
}
