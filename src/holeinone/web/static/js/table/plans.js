/** The ways to lay a table out. Each draws at any size, and `geometry.js` finds one that fits. */
import { around, moved } from "./boxes.js";
import { fingerFor, NARROW, pileOf } from "./sizes.js";

/** @import { Slot } from "../rules/view.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Target } from "./boxes.js" */
/** @import { Size } from "./sizes.js" */
/**
 * @typedef {object} Drawing
 * @property {Target[]} slots
 * @property {Target} stock
 * @property {Target} waste
 * @property {{x: number, y: number}} fan from one waste card to the one under it
 * @property {Box} [tray] behind the piles
 *
 * @typedef {{draw: (size: Size) => Drawing, isTiered: boolean, appeal: number}} Plan
 */

/** The earlier waste cards that are in sight. */
export const FANNED = 2;
/** How much of each shows, in pile widths: its index or, where that is large, only its edge. */
const FAN = { across: 0.27, up: 0.3, tucked: 0.05 };
/** Weights on the cards' width: a plan that is harder to take in must give larger cards. */
const APPEAL = { below: 1, beside: 0.94, tiers: 0.82, wideCorner: 0.83, tightCorner: 0.71 };
/** So many columns have targets for a finger on the narrowest phone, and are never split. */
const ALWAYS_ONE_ROW = 7;
/** In columns: between the tableau and piles beside it, and a pile that has a tight corner. */
const [AISLE, SQUEEZED_PILE] = [0.3, 0.88];
/** In pile widths: between one pile and another below it, and around both on their tray. */
const [PARTING, RIM] = [0.16, 0.06];

/** @param {Slot[]} slots */
const columnsOf = (slots) => Math.max(...slots.map((slot) => slot.x)) + 1;

/** @param {Slot[]} slots @param {boolean} leftHanded @returns {Plan[]} */
export function rowPlans(slots, leftHanded) {
  /** @param {Size} size */
  const below = (size) => pilesBelow(oneRow(slots, size), size, leftHanded);
  /** @param {Size} size */
  const beside = (size) => pilesBeside(oneRow(slots, size), size, leftHanded);
  return [
    { draw: below, isTiered: false, appeal: APPEAL.below },
    { draw: beside, isTiered: false, appeal: APPEAL.beside },
  ];
}

/** @param {Slot[]} slots @param {boolean} leftHanded @returns {Plan[]} */
export function tierPlans(slots, leftHanded) {
  const columns = columnsOf(slots);
  if (columns <= ALWAYS_ONE_ROW) return [];
  const upper = upperColumns(slots);
  const spare = 2 * upper - columns;
  const isTight = spare <= 2;
  /** @param {Size} size */
  const below = (size) => pilesBelow(twoTiers(slots, size, upper, spare / 2), size, leftHanded);
  /** @param {Size} size */
  const inCorner = (size) => {
    const squeezed = Math.max(size.pitch * SQUEEZED_PILE, fingerFor(size.face));
    const tiers = twoTiers(slots, size, upper, leftHanded ? spare : 0);
    return pilesInCorner(tiers, isTight ? squeezed : size.pile, leftHanded);
  };
  return [
    { draw: below, isTiered: true, appeal: APPEAL.tiers },
    { draw: inCorner, isTiered: true, appeal: isTight ? APPEAL.tightCorner : APPEAL.wideCorner },
  ];
}

/**
 * How many columns stay in the upper tier: enough to leave a corner for the piles, and then as
 * few as part the fewest cards from their covers.
 * @param {Slot[]} slots
 */
function upperColumns(slots) {
  const columns = columnsOf(slots);
  const least = Math.ceil(columns / 2) + 1;
  const choices = Array.from({ length: columns - least - 1 }, (_, extra) => least + extra);
  /** @param {number} upper */
  const parted = (upper) =>
    slots.filter(
      (slot) =>
        !slot.lifted &&
        slot.covered_by.some((cover) => isLower(slot, upper) !== isLower(slots[cover], upper)),
    ).length;
  return choices.sort((a, b) => parted(a) - parted(b))[0];
}

/** @param {Slot} slot @param {number} upper */
const isLower = (slot, upper) => !slot.lifted && slot.x > upper - 1;

/** @param {Slot[]} slots @param {Size} size @returns {Target[]} */
function oneRow(slots, { pitch, face, height, step, gap }) {
  return slots.map(({ x, row, lifted }) => ({
    x: x * pitch,
    y: lifted ? -height - gap : row * step,
    width: pitch,
    height,
    inset: (pitch - face) / 2,
  }));
}

/**
 * The row, wrapped like a line of text after `upper` columns.
 * @param {Slot[]} slots @param {Size} size @param {number} upper @param {number} indent in columns
 */
function twoTiers(slots, size, upper, indent) {
  const row = oneRow(slots, size);
  const first = around(row.filter((_, place) => !isLower(slots[place], upper)));
  const second = around(row.filter((_, place) => isLower(slots[place], upper)));
  const across = Math.max(-second.x, (indent - upper) * size.pitch);
  const down = first.y + first.height + size.gap - second.y;
  // A lifted card lies above a gap between columns, where its tethers can run down.
  const middle = (Math.floor(upper / 2) - 0.5) * size.pitch;
  return row.map((box, place) => {
    if (slots[place].lifted) return { ...box, x: middle };
    return isLower(slots[place], upper) ? moved(box, across, down) : box;
  });
}

/**
 * Side by side about `centre`, with the stock under the thumb that draws from it.
 * @param {Target} pile @param {number} centre @param {number} y @param {boolean} leftHanded
 */
function sideBySide(pile, centre, y, leftHanded) {
  const [left, right] = [moved(pile, centre - pile.width, y), moved(pile, centre, y)];
  return leftHanded ? { stock: left, waste: right } : { stock: right, waste: left };
}

/** @param {Target[]} slots @param {Size} size @param {boolean} leftHanded @returns {Drawing} */
function pilesBelow(slots, { face, pile, gap }, leftHanded) {
  const { x, y, width, height } = around(slots);
  const shown = (face < NARROW ? FAN.tucked : FAN.across) * pile;
  const fan = { x: leftHanded ? shown : -shown, y: 0 };
  const { stock, waste } = sideBySide(pileOf(pile), x + width / 2, y + height + gap, leftHanded);
  const aside = ((leftHanded ? -1 : 1) * PARTING * pile) / 2;
  return { slots, fan, stock: moved(stock, aside, 0), waste: moved(waste, -aside, 0) };
}

/** @param {Target[]} slots @param {Size} size @param {boolean} leftHanded @returns {Drawing} */
function pilesBeside(slots, { face, pile, pitch }, leftHanded) {
  const { x, y, width, height } = around(slots);
  const left = leftHanded ? x - AISLE * pitch - pile : x + width + AISLE * pitch;
  const fan = { x: 0, y: -(face < NARROW ? FAN.tucked : FAN.up) * pile };
  const middle = y + (height - fan.y * FANNED) / 2;
  const stock = moved(pileOf(pile), left, middle + (PARTING * pile) / 2);
  return { slots, fan, stock, waste: moved(stock, 0, -stock.height - PARTING * pile) };
}

/**
 * In the room that the shorter tier leaves, on a tray so that they don't pass for columns.
 * @param {Target[]} slots @param {number} pile @param {boolean} leftHanded @returns {Drawing}
 */
function pilesInCorner(slots, pile, leftHanded) {
  const { x, y, width, height } = around(slots);
  const [target, rim] = [pileOf(pile), RIM * pile];
  const fan = { x: 0, y: -FAN.tucked * pile };
  const top = y + height - target.height - rim;
  const trayTop = top + fan.y * FANNED - rim;
  // Flush with the upper tier's end, unless that would crowd the cards at the tray's side.
  const neighbours = around(slots.filter((slot) => slot.y + slot.height > trayTop));
  const [half, clear] = [pile + rim, pile + 2 * rim];
  const centre = leftHanded
    ? Math.min(x + half, neighbours.x - clear)
    : Math.max(x + width - half, neighbours.x + neighbours.width + clear);
  const tray = {
    x: centre - half,
    y: trayTop,
    width: 2 * half,
    height: y + height + rim - trayTop,
  };
  return { slots, fan, tray, ...sideBySide(target, centre, top, leftHanded) };
}
