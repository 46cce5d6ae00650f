/** Where everything lies, for a game and the room that there is. Pure arithmetic. */
import { around, moved } from "./boxes.js";
import { canFold, FANNED, folded, oneRow, pilesBelow, pilesIn } from "./layouts.js";
import { FACE, FINGER, NARROW, sizeOf } from "./sizes.js";

/** @import { Game } from "../rules/view.js" */
/** @import { Box, Target } from "./boxes.js" */
/** @import { Drawing } from "./layouts.js" */
/** @import { Shape, Size } from "./sizes.js" */
/** @typedef {Drawing & {size: Size}} Geometry */
/** @typedef {(size: Size) => Box} Extent */

const WIDEST = 230;
/** In pixels, for a marked card's edge and a card's shadow. */
const MARGIN = 6;
/** The share of the width that is used, unless the targets need it all. */
const INNER = 0.976;
/** Folding must make the cards this much wider, since a row is easier to take in. */
const WORTH_FOLDING = 1.2;
/** In columns: the widest that a pile is in a berth. */
const BERTHED_PILE = 1.25;
const PRECISION = 0.001;

/**
 * @param {Pick<Game, "slots">} game @param {{width: number, height: number}} table
 * @param {Box | null} berth a place for the piles at the table's foot, beside what else lies there
 * @param {{leftHanded: boolean, singleRow: boolean}} choices @returns {Geometry}
 */
export function arrange({ slots }, { width, height }, berth, { leftHanded, singleRow }) {
  const room = { x: 0, y: MARGIN, width, height: (berth?.y ?? height) - 2 * MARGIN };
  if (berth) {
    const size = fit((each) => around(oneRow(slots, each)), room);
    const piles = pilesIn(berth, Math.max(FINGER, BERTHED_PILE * size.pitch), leftHanded);
    const row = oneRow(slots, size);
    return { slots: row.map(centring(around(row), room)), ...piles, size };
  }
  const [row, fold] = [pilesBelow, ...(canFold(slots) && !singleRow ? [folded] : [])].map(
    (plan) => {
      const size = fit((each) => extent(plan(slots, each, leftHanded)), room);
      return { ...plan(slots, size, leftHanded), size };
    },
  );
  const folds = row.size.shape !== "whole" && fold?.size.face > WORTH_FOLDING * row.size.face;
  const chosen = folds ? fold : row;
  const centred = centring(extent(chosen), room);
  return {
    ...chosen,
    slots: chosen.slots.map(centred),
    stock: centred(chosen.stock),
    waste: centred(chosen.waste),
    tray: chosen.tray && centred(chosen.tray),
  };
}

/**
 * The widest cards that fit, spread out into the room that they leave.
 * @param {Extent} extentAt @param {Box} room @returns {Size}
 */
function fit(extentAt, room) {
  const spanAt = (/** @type {number} */ pitch) =>
    extentAt(sizeOf("narrow", pitch * FACE, pitch)).width;
  const pitch = Math.max(
    largest(WIDEST, (each) => spanAt(each) <= room.width * INNER),
    largest(FINGER, (each) => spanAt(each) <= room.width),
  );
  /** @param {Size} size */
  const isInside = (size) => {
    const { width, height } = extentAt(size);
    return width <= room.width + PRECISION && height <= room.height;
  };
  /** @param {Shape} shape */
  const widest = (shape) => largest(pitch * FACE, (face) => isInside(sizeOf(shape, face, pitch)));
  const isSlim = pitch < FINGER && widest("slim") > 0.9 * pitch * FACE;
  const shape = widest("whole") >= NARROW ? "whole" : isSlim ? "slim" : "narrow";
  const face = widest(shape);
  const ease = largest(1, (each) => isInside(sizeOf(shape, face, pitch, each)));
  return sizeOf(shape, face, pitch, ease);
}

/** The largest number up to `most` that passes. @param {number} most @param {(value: number) => boolean} passes */
function largest(most, passes) {
  if (passes(most)) return most;
  let [good, bad] = [0, most];
  while (bad - good > PRECISION) {
    const middle = (good + bad) / 2;
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** @param {Drawing} drawing */
function extent({ slots, stock, waste, fan, tray }) {
  return around([...slots, stock, waste, tray ?? moved(waste, fan.x * FANNED, fan.y * FANNED)]);
}

/** @param {Box} used @param {Box} room */
function centring(used, room) {
  const x = room.x + (room.width - used.width) / 2 - used.x;
  const y = room.y + (room.height - used.height) / 2 - used.y;
  return /** @template {Box} Kind @param {Kind} box */ (box) => moved(box, x, y);
}
