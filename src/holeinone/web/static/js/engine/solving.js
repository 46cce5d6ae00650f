/** The best line, every card known. */
import { DECK, rankOf } from "../rules/deck.js";

/** @import { Kernel } from "./kernel.js" */
/**
 * @typedef {object} Played
 * @property {string[]} cards all 52, by place
 * @property {string[]} moves those made so far
 * @property {number[]} [pile] of a game that was under way at the start: the waste's places, the top last
 */

const EMPTY_WASTE = 13;
export const DRAWN = -1;

/** Where a game stands, as the solver takes it. @param {Kernel} kernel @param {Played} played */
export function standing(kernel, { cards, moves, pile = [] }) {
  const { slot_count, stock: full } = kernel.read("layout");
  const firstDrawn = DECK.length - full;
  const waste = pile.length || slot_count === firstDrawn ? [...pile] : [slot_count];
  const draws = () => waste.filter((place) => place >= firstDrawn).length;
  for (const move of moves)
    waste.push(move === "draw" ? firstDrawn + draws() : cards.indexOf(move));
  let occupied = 2 ** slot_count - 1;
  for (const place of waste) if (place < slot_count) occupied -= 2 ** place;
  const top = waste.length ? rankOf(cards[waste[waste.length - 1]]) : EMPTY_WASTE;
  return {
    occupied,
    draws: draws(),
    stock: full - draws(),
    deck: { ranks: cards.map(rankOf), top },
  };
}

/** `moves` go on from the position, and `strokes` count from the start. @param {Kernel} kernel @param {Played} played */
function bestLine(kernel, played) {
  const { occupied, draws, stock, deck } = standing(kernel, played);
  kernel.write("batch", { decks: [deck], count: 1, width: stock + 1, occupied, stock });
  kernel.run("solve_decks");
  const best = kernel.read("batch", "decks", 0);
  /** @type {string[]} */
  const moves = best.line
    .slice(0, best.length)
    .map((/** @type {number} */ slot) => (slot === DRAWN ? "draw" : played.cards[slot]));
  return { moves, strokes: 1 + draws + Number(best.draws + best.left), winnable: best.left === 0 };
}

/** @param {Kernel} kernel @param {Played} played */
export function* solve(kernel, played) {
  yield;
  return bestLine(kernel, played);
}

/**
 * How many of the moves still left a win, or null if the deal never had one.
 * @param {Kernel} kernel @param {Played & {mostStrokes?: number}} question
 */
export function* lastWinnable(kernel, { mostStrokes = Infinity, ...played }) {
  const { moves } = played;
  let [kept, lost] = [-1, moves.length + 1];
  while (lost - kept > 1) {
    // Late positions are quick to solve and the likeliest, so look there first.
    const made = lost - (lost > moves.length ? 1 : Math.max(1, Math.floor((lost - kept) / 3)));
    const best = bestLine(kernel, { ...played, moves: moves.slice(0, made) });
    if (best.winnable && best.strokes <= mostStrokes) kept = made;
    else lost = made;
    yield;
  }
  return kept < 0 ? null : kept;
}
