/** The same position in another picture: other suits, mirrored, and the ranks turned if they wrap. */
import { RANKS, rankOf } from "./deck.js";
import { RealDeck } from "./real-deck.js";

const SUITS = "CDHS";

/** @param {import("./view.js").Game} game */
const wraps = ({ follows }) => Boolean(follows[0] >> (RANKS.length - 1));

/** Where each slot lies in a mirror. @param {import("./view.js").Game} game */
function mirrored({ slots }) {
  const across = Math.min(...slots.map(({ x }) => x)) + Math.max(...slots.map(({ x }) => x));
  return slots.map(({ x, row }) => slots.findIndex((s) => s.row === row && s.x === across - x));
}

/** @param {RealDeck} deck @param {number} time each looks unlike the game, and unlike the last */
export function disguised({ rules, told }, time) {
  const turn = wraps(rules) ? 1 + ((3 + 5 * time) % (RANKS.length - 1)) : 0;
  const renamed = (/** @type {string | null} */ card) =>
    card &&
    RANKS[(rankOf(card) + turn) % RANKS.length] +
      SUITS[(SUITS.indexOf(card[1]) + 1 + (time % 3)) % SUITS.length];
  const mirror = time % 2 ? [] : mirrored(rules);
  const moved = (/** @type {number} */ place) => mirror[place] ?? place;
  return new RealDeck(rules, {
    cards: told.cards.map((_, place) => renamed(told.cards[moved(place)])),
    steps: told.steps.map((step) => (step === "draw" ? step : moved(step))),
  });
}
