/** The measures of a table, from the width of its cards. */

/** @import { Target } from "./boxes.js" */
/**
 * @typedef {object} Size
 * @property {number} pitch from one column to the next, and so the width of a card's target
 * @property {number} face the width of a card as it is drawn
 * @property {number} height
 * @property {number} step from a card down to the one that covers it
 * @property {number} gap between tiers, and above the piles
 * @property {number} pile the width of a pile's target
 */

/** The least width and height that a finger hits every time. */
export const FINGER = 44;
/** Below this width a card shows its large index instead of pips. */
export const NARROW = 62;
/** Below this width an index is too small to be the price of a wider target. */
export const READABLE = 27;
/** A card's share of its target. The rest is the gap to its neighbours. */
export const FACE = 0.9;
const ASPECT = 1.4;

/** In card widths, each as [in a tight room, in an ample one]. The least step shows the index. */
const SHAPES = {
  whole: { height: [ASPECT, ASPECT], step: [0.4, 0.7], gap: [0.3, 0.7], pile: [1, 1.25] },
  narrow: { height: [ASPECT, 1.5], step: [0.6, 0.85], gap: [0.3, 0.7], pile: [1, 1.2] },
  // A target that can't be wide enough makes up for it in height.
  slim: { height: [ASPECT, 1.9], step: [0.6, 1.2], gap: [0.3, 1.3], pile: [1, 1.7] },
};

/**
 * @param {number} face @param {number} mostPitch what the room's width allows
 * @param {number} ease from 0 for a tight room to 1 for an ample one @param {number} pileEase
 * @returns {Size}
 */
export function sizeOf(face, mostPitch, ease = 0, pileEase = ease) {
  const small = mostPitch < FINGER ? SHAPES.slim : SHAPES.narrow;
  const { height, step, gap, pile } = face < NARROW ? small : SHAPES.whole;
  /** @param {number[]} range */
  const eased = ([tight, ample], by = ease) => face * (tight + (ample - tight) * by);
  const finger = fingerFor(face);
  return {
    pitch: Math.min(mostPitch, Math.max(face / FACE, finger)),
    face,
    height: Math.max(eased(height), finger),
    step: eased(step),
    gap: eased(gap),
    pile: Math.max(eased(pile, pileEase) / FACE, finger),
  };
}

/** The least target, which shrinks only once the cards are too small to read. @param {number} face */
export const fingerFor = (face) => FINGER * Math.min(1, face / READABLE);

/** A pile's target, at the origin. @param {number} width @returns {Target} */
export function pileOf(width) {
  return { x: 0, y: 0, width, height: width * FACE * ASPECT, inset: (width * (1 - FACE)) / 2 };
}
