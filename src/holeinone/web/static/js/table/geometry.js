/** Where everything lies, for a game and the room that there is. Pure arithmetic. */
import { around, moved } from "./boxes.js";
import { FANNED, rowPlans, tierPlans } from "./plans.js";
import { FACE, FINGER, NARROW, READABLE, sizeOf } from "./sizes.js";

/** @import { Game } from "../rules/view.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Drawing, Plan } from "./plans.js" */
/** @import { Size } from "./sizes.js" */
/** @typedef {Drawing & {isNarrow: boolean, isAiry: boolean, gap: number}} Geometry */
/** @typedef {{plan: Plan, size: Size}} Fit */

const WIDEST = 210;
/** In pixels, for a marked card's edge and a card's shadow. */
const MARGIN = { top: 6, bottom: 4 };
/** The share of the width that is used, unless the targets need it all. */
const INNER = 0.976;
/** The share of the spare height that goes above the cards, to bring them nearer the thumb. */
const HEADROOM = 0.6;
/** In card widths: a step that leaves room for a mark below a narrow card's index. */
const AIRY_STEP = 1;
const PRECISION = 0.001;

/**
 * @param {Pick<Game, "slots">} game @param {number} width @param {number} height
 * @param {{leftHanded: boolean, singleRow: boolean}} choices @returns {Geometry}
 */
export function arrange({ slots }, width, height, { leftHanded, singleRow }) {
  const room = { x: 0, y: MARGIN.top, width, height: height - MARGIN.top - MARGIN.bottom };
  /** @param {Plan[]} plans */
  const fits = (plans) => plans.map((plan) => ({ plan, size: fit(plan, room) }));
  const row = best(fits(rowPlans(slots, leftHanded)));
  const staysRow = singleRow || row.size.face >= NARROW;
  const { plan, size } = staysRow ? row : best([row, ...fits(tierPlans(slots, leftHanded))]);
  const [isNarrow, isAiry] = [size.face < NARROW, size.step >= size.face * AIRY_STEP];
  return { ...centred(plan.draw(size), room), isNarrow, isAiry, gap: size.gap };
}

/** Targets for a finger come first, and then large cards. @param {Fit[]} fits */
function best(fits) {
  const easy = fits.filter(({ size }) => size.pitch >= FINGER && size.face >= READABLE);
  const worth = (/** @type {Fit} */ { plan, size }) => size.face * plan.appeal;
  return (easy.length ? easy : fits).reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

/**
 * The widest cards that fit, spread out into the room that they leave.
 * @param {Plan} plan @param {Box} room @returns {Size}
 */
function fit(plan, room) {
  const { pitch, span } = widestPitch(plan, room.width);
  /** @param {number} face */
  const isInside = (face, ease = 0, pileEase = ease) => {
    const { width, height } = extent(plan.draw(sizeOf(face, pitch, ease, pileEase)));
    return width <= span + PRECISION && height <= room.height;
  };
  const most = Math.min(pitch * FACE, plan.isTiered ? NARROW - 1 : WIDEST);
  // A card just wide enough for pips takes less height than one just too narrow for them.
  const isWhole = most >= NARROW && isInside(NARROW);
  const face = isWhole
    ? largest(NARROW, most, isInside)
    : largest(0, Math.min(most, NARROW - 1), isInside);
  // Piles at the side may run out of width while the columns still have height to use.
  const pileEase = largest(0, 1, (both) => isInside(face, both));
  const ease = largest(pileEase, 1, (cards) => isInside(face, cards, pileEase));
  return sizeOf(face, pitch, ease, pileEase);
}

/** The widest columns, and the width that the table may span. @param {Plan} plan @param {number} width */
function widestPitch(plan, width) {
  const spanAt = (/** @type {number} */ pitch) =>
    extent(plan.draw(sizeOf(pitch * FACE, pitch))).width;
  const withMargins = largest(0, WIDEST / FACE, (pitch) => spanAt(pitch) <= width * INNER);
  const edgeToEdge = largest(0, FINGER, (pitch) => spanAt(pitch) <= width);
  const pitch = Math.max(withMargins, edgeToEdge);
  return { pitch, span: Math.max(width * INNER, spanAt(pitch)) };
}

/**
 * The largest number that passes, given that `low` does.
 * @param {number} low @param {number} high @param {(value: number) => boolean} passes
 */
function largest(low, high, passes) {
  if (passes(high)) return high;
  let [good, bad] = [low, high];
  while (bad - good > PRECISION) {
    const middle = (good + bad) / 2;
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** @param {Drawing} drawing */
function extent({ slots, stock, waste, fan, tray }) {
  const fanned = moved(waste, fan.x * FANNED, fan.y * FANNED);
  return around([...slots, stock, waste, fanned, ...(tray ? [tray] : [])]);
}

/** @param {Drawing} drawing @param {Box} room @returns {Drawing} */
function centred(drawing, room) {
  const used = extent(drawing);
  const x = room.x + (room.width - used.width) / 2 - used.x;
  const y = room.y + (room.height - used.height) * HEADROOM - used.y;
  const { slots, stock, waste, fan, tray } = drawing;
  return {
    slots: slots.map((slot) => moved(slot, x, y)),
    stock: moved(stock, x, y),
    waste: moved(waste, x, y),
    tray: tray && moved(tray, x, y),
    fan,
  };
}
