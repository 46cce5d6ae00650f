/** The ways to lay a table out. Each draws at any size, and `geometry.js` finds one that fits. */
import { around, moved } from "./boxes.js";
import { ASPECT, FACE, pileOf } from "./sizes.js";

/** @import { Slot } from "../rules/view.js" */
/** @import { Box, Target } from "./boxes.js" */
/** @import { Size } from "./sizes.js" */
/**
 * @typedef {object} Piles
 * @property {Target} stock
 * @property {Target} waste
 * @property {{x: number, y: number}} fan from one waste card to the one under it
 * @property {Box} [tray] behind both
 *
 * @typedef {Piles & {slots: Target[]}} Drawing
 */

/** The earlier waste cards that are in sight. */
export const FANNED = 2;
/** In pile widths: what shows of each, spread or tucked, the room between the piles, and the tray's rim. */
const [FAN, TUCKED, PARTING, RIM] = [0.27, 0.05, 0.16, 0.05];
/** In columns: a pile between the wings of a folded table. */
const FOLDED_PILE = 0.9;

/** @param {Slot[]} slots */
export const columnsOf = (slots) => Math.max(...slots.map((slot) => slot.x)) + 1;

/** Only upright columns can be moved without parting a card from its cover. @param {Slot[]} slots */
export function canFold(slots) {
  const wing = wingOf(slots);
  const sideOf = (/** @type {Slot} */ { x }) => Number(x >= wing) + Number(x > 3 * wing + 1);
  const isWhole = (/** @type {Slot} */ slot) =>
    slot.covered_by.every((cover) => sideOf(slots[cover]) === sideOf(slot));
  return Number.isInteger(wing) && slots.every(isWhole);
}

/** The columns on each side of the piles, where the upper tier is as wide as the lower. @param {Slot[]} slots */
const wingOf = (slots) => (columnsOf(slots) - 2) / 4;

/** @param {Slot[]} slots @param {Size} size @returns {Target[]} */
export function oneRow(slots, { pitch, face, height, step }) {
  return slots.map(({ x, row, lifted }) => ({
    x: x * pitch,
    y: (lifted ? row - 1 : row) * step,
    width: pitch,
    height,
    inset: (pitch - face) / 2,
  }));
}

/**
 * Side by side about `centre`, with the stock under the thumb that draws from it.
 * @param {number} width @param {number} centre @param {number} y @param {boolean} leftHanded
 */
function sideBySide(width, centre, y, leftHanded, parting = PARTING * width) {
  const [left, right] = [-width - parting / 2, parting / 2].map((aside) =>
    moved(pileOf(width), centre + aside, y),
  );
  const fan = { x: (leftHanded ? FAN : -FAN) * width, y: 0 };
  return leftHanded ? { stock: left, waste: right, fan } : { stock: right, waste: left, fan };
}

/** @param {Slot[]} slots @param {Size} size @param {boolean} leftHanded @returns {Drawing} */
export function pilesBelow(slots, size, leftHanded) {
  const row = oneRow(slots, size);
  const { x, y, width, height } = around(row);
  return { slots: row, ...sideBySide(size.pile, x + width / 2, y + height + size.gap, leftHanded) };
}

/** As large as fits, up to `most`. @param {Box} berth @param {number} most @param {boolean} leftHanded @returns {Piles} */
export function pilesIn({ x, y, width, height }, most, leftHanded) {
  const pile = Math.min(
    most,
    width / (2 + PARTING + FANNED * FAN),
    (0.86 * height) / (FACE * ASPECT),
  );
  const centre = x + (width + (leftHanded ? -1 : 1) * FANNED * FAN * pile) / 2;
  return sideBySide(pile, centre, y + (height - pileOf(pile).height) / 2, leftHanded);
}

/**
 * The middle columns above, and the outer ones on either side of the piles. Those lie on a tray, so
 * that they do not pass for columns.
 * @param {Slot[]} slots @param {Size} size @param {boolean} leftHanded @returns {Drawing}
 */
export function folded(slots, size, leftHanded) {
  const [row, wing, { pitch }] = [oneRow(slots, size), wingOf(slots), size];
  const whole = around(row);
  const down = whole.y + whole.height + size.gap - row[slots.findIndex(({ x }) => x === 0)].y;
  const tiers = row.map((box, place) => {
    const inward = Number(slots[place].x < wing) - Number(slots[place].x > 3 * wing + 1);
    return moved(box, inward * wing * pitch, Math.abs(inward) * down);
  });
  const [foot, centre] = [whole.y + whole.height + down, whole.x + whole.width / 2];
  const [pile, rim] = [FOLDED_PILE * pitch, RIM * pitch];
  const rise = TUCKED * pile;
  // Between the wings' top and foot, so that it lines up with neither.
  const top = foot - size.height - size.step - (pileOf(pile).height - size.height) / 2;
  const [above, below] = [top - FANNED * rise - 2 * rim, top + pileOf(pile).height + 3 * rim];
  const tray = { x: centre - pile - rim, y: above, width: 2 * (pile + rim), height: below - above };
  const piles = sideBySide(pile, centre, top, leftHanded, 0);
  return { slots: tiers, ...piles, fan: { x: 0, y: -rise }, tray };
}
