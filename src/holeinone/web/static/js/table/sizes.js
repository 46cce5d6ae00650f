/** The measures of a table, from the width of its cards. */

/** @import { Target } from "./boxes.js" */
/**
 * @typedef {"whole" | "narrow" | "slim"} Shape with pips; with a large index; with the rank above the suit
 *
 * @typedef {object} Size
 * @property {Shape} shape
 * @property {number} pitch from one column to the next, and so the width of a card's target
 * @property {number} face the width of a card as it is drawn
 * @property {number} height
 * @property {number} step from a card down to the one that covers it
 * @property {number} gap between tiers, and above the piles
 * @property {number} pile the width of a pile's target
 */

/** The least width that a finger hits every time. A target that has less makes up for it in height. */
export const FINGER = 44;
/** Below this width a card shows its large index instead of pips. */
export const NARROW = 72;
/** A card's share of its target. The rest is the gap to its neighbours. */
export const FACE = 0.91;
export const ASPECT = 1.4;

/** In card widths, each as [in a tight room, in an ample one]. The least step shows the index. */
const SHAPES = {
  whole: { height: [ASPECT, ASPECT], step: [0.4, 0.7], gap: [0.3, 0.6], pile: [1, 1.25] },
  narrow: { height: [1.25, 1.6], step: [0.6, 1.05], gap: [0.2, 0.6], pile: [1, 1.6] },
  slim: { height: [2, 2.55], step: [1.38, 1.62], gap: [0.3, 1.1], pile: [1.5, 2.3] },
};

/**
 * @param {Shape} shape @param {number} face @param {number} mostPitch what the room's width allows
 * @param {number} ease from 0 for a tight room to 1 for an ample one
 * @returns {Size}
 */
export function sizeOf(shape, face, mostPitch, ease = 0) {
  const { height, step, gap, pile } = SHAPES[shape];
  /** @param {number[]} range */
  const eased = ([tight, ample]) => face * (tight + (ample - tight) * ease);
  return {
    shape,
    pitch: Math.min(mostPitch, Math.max(face / FACE, Math.min(FINGER, 1.6 * face))),
    face,
    height: eased(height),
    step: eased(step),
    gap: eased(gap),
    pile: eased(pile) / FACE,
  };
}

/** A pile's target, at the origin. @param {number} width @returns {Target} */
export function pileOf(width) {
  return { x: 0, y: 0, width, height: width * FACE * ASPECT, inset: (width * (1 - FACE)) / 2 };
}
