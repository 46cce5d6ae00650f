/** The deck of a deal number. It is the same as `rules/deals.py` gives, for ever. */

export const RANKS = "A23456789TJQK";
/** In the order of a new deck. */
export const DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
export const LAST_DEAL = 999_999_999_999;

/** From 0 for an ace. @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]);

/** Up to this number, deals come from the generator of Microsoft's FreeCell. */
const LAST_SHORT_DEAL = 32000;
const BY_SUIT = [..."CSHD"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {number} number */
export function deck(number) {
  const isShort = number <= LAST_SHORT_DEAL;
  const [cards, below] = isShort
    ? [[...DECK], congruential(number)]
    : [[...BY_SUIT], twister(number)];
  for (let last = cards.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [cards[last], cards[other]] = [cards[other], cards[last]];
  }
  return cards.reverse();
}

/** @param {number} seed @returns {(limit: number) => number} */
function congruential(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 214013) + 2531011) | 0;
    return ((state >>> 16) & 0x7fff) % limit;
  };
}

const [WORDS, MIDDLE] = [624, 397];

/**
 * The Mersenne Twister, seeded and scaled as Python's `random` does it. A shuffle takes fewer words
 * than lie between a word and its middle, so each can be made as it is needed.
 * @param {number} seed @returns {(limit: number) => number}
 */
function twister(seed) {
  const state = seeded(seed < 2 ** 32 ? [seed] : [seed % 2 ** 32, Math.floor(seed / 2 ** 32)]);
  let at = 0;
  function word() {
    const joined = (state[at] & 0x80000000) | (state[at + 1] & 0x7fffffff);
    let bits = state[at++ + MIDDLE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  }
  return (limit) => Math.floor((((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53) * limit);
}

/** @param {number[]} key */
function seeded(key) {
  const state = new Uint32Array(WORDS);
  const spread = (/** @type {number} */ at, /** @type {number} */ factor) =>
    Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < WORDS; at++) state[at] = spread(at, 1812433253) + at;
  for (let step = 0; step < 2 * WORDS - 1; step++) {
    const [at, part] = [1 + (step % (WORDS - 1)), step % key.length];
    state[at] =
      step < WORDS
        ? (state[at] ^ spread(at, 1664525)) + key[part] + part
        : (state[at] ^ spread(at, 1566083941)) - at;
    if (at === WORDS - 1) state[0] = state[at];
  }
  state[0] = 0x80000000;
  return state;
}
