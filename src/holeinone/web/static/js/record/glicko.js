/** Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system". */

/** @typedef {{rating: number, deviation: number, volatility: number}} Strength */
/** @typedef {{rating: number, deviation: number, score: number}} Bout against an opponent */

const SCALE = 400 / Math.LN10;
/** How far the volatility may move in one period. */
const TAU = 0.5;
const HALVINGS = 40;

/** The root of a function that falls. @param {(x: number) => number} f @param {number} low @param {number} high */
function root(f, low, high) {
  let [below, above] = [low, high];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (below + above) / 2;
    [below, above] = f(middle) > 0 ? [middle, above] : [below, middle];
  }
  return below;
}

/** After one rating period. @param {Strength} player @param {Bout[]} bouts @returns {Strength} */
export function rerated({ rating, deviation, volatility }, bouts) {
  let [information, surprise] = [0, 0];
  for (const bout of bouts) {
    const weight = 1 / Math.sqrt(1 + 3 * (bout.deviation / SCALE / Math.PI) ** 2);
    const expected = 1 / (1 + Math.exp((-weight * (rating - bout.rating)) / SCALE));
    information += weight ** 2 * expected * (1 - expected);
    surprise += weight * (bout.score - expected);
  }
  const [doubt, before] = [(deviation / SCALE) ** 2, Math.log(volatility ** 2)];
  const slope = (/** @type {number} */ x) => {
    const spread = doubt + 1 / information + Math.exp(x);
    const excess = (surprise / information) ** 2 - spread;
    return (Math.exp(x) * excess) / (2 * spread ** 2) - (x - before) / TAU ** 2;
  };
  const unrest = Math.exp(root(slope, before - 1, before + 1));
  const variance = 1 / (1 / (doubt + unrest) + information);
  return {
    rating: rating + SCALE * variance * surprise,
    deviation: SCALE * Math.sqrt(variance),
    volatility: Math.sqrt(unrest),
  };
}
