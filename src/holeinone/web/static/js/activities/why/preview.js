/** The table as a run would leave it. It is made from a frame, so it can show no hidden card. */
import { DECK } from "../../rules/deck.js";

/** @import { Frame } from "../../rules/position.js" */
/** @import { Game } from "../../rules/view.js" */

/**
 * With a rank, an unseen `card` of that rank has come next: the one that is drawn, or turns up.
 * @param {Game} game @param {Frame} start @param {string[]} moves @param {string} [rank]
 * @returns {{frame: Frame, card?: string}}
 */
export function tableAfter({ slots }, start, moves, rank) {
  const played = moves.flatMap((move) => (move === "draw" ? [] : start.cards.indexOf(move)));
  const waste = [...start.waste, ...played];
  const isGone = (/** @type {number} */ place) => waste.includes(place);
  const free = [...slots.keys()].filter((at) => !isGone(at) && slots[at].covered_by.every(isGone));
  const frame = { ...start, cards: [...start.cards], waste, free, legal: [] };
  const isDrawn = moves.includes("draw");
  const place = isDrawn ? DECK.length - start.stock_left : free.find((at) => !start.cards[at]);
  const card = DECK.find((each) => each[0] === rank && !start.cards.includes(each));
  if (!card || place === undefined) return { frame };
  frame.cards[place] = card;
  if (!isDrawn) return { frame, card };
  return { frame: { ...frame, stock_left: start.stock_left - 1, waste: [...waste, place] }, card };
}
