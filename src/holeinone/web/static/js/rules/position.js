/** A deal and the moves made in it. Of a numbered deal it knows every card, and shows only a view. */
import { DECK, deck, RANKS } from "./deck.js";
import { UNSEEN, View } from "./view.js";

/** @import { Game, Rules } from "./view.js" */
/**
 * @typedef {object} Frame A view, laid out by place: where each of the 52 cards was dealt.
 * @property {(string | null)[]} cards null while unseen
 * @property {number[]} waste
 * @property {number[]} free
 * @property {string[]} legal
 * @property {Record<string, string>} refusals
 * @property {"playing" | "won" | "lost"} status
 * @property {number} stock_left
 * @property {number} left
 * @property {number} strokes
 * @property {number} run
 * @property {number[]} unseen a count for each rank, ace first
 * @property {number} played
 * @property {string | null} last_move
 * @property {number} customary_score
 */

const PEAK_POINTS = 15;
const DRAW_COST = 5;

/** @param {Game} game @param {boolean} strict @param {boolean} isFaceUp as in a puzzle @returns {Rules} */
export const rulesOf = (game, strict, isFaceUp) => ({
  ...game,
  strict,
  slots: isFaceUp ? game.slots.map((slot) => ({ ...slot, face_down: false })) : game.slots,
});

/** @param {string[]} moves */
export const runLengths = (moves) =>
  moves
    .map((move) => (move === "draw" ? " " : "x"))
    .join("")
    .split(" ")
    .map((run) => run.length);

export class Position {
  #cards;

  /** @param {number} deal @param {(string | null)[]} cards by place @param {string[]} moves @param {View} view */
  constructor(deal, cards, moves, view) {
    this.deal = deal;
    this.#cards = cards;
    this.moves = moves;
    this.view = view;
  }

  /** @param {Rules} rules @param {number} deal */
  static start(rules, deal) {
    const [cards, { slots }] = [deck(deal), rules];
    const tableau = slots.map((slot, at) => (slot.face_down ? UNSEEN : cards[at]));
    const waste = rules.waste_starts_empty ? [] : [cards[slots.length]];
    return new Position(deal, cards, [], new View(rules, tableau, waste));
  }

  /** One that knows no more than its view, so each card that turns up must be named. @param {View} view */
  static seenAs(view) {
    const waste = [...view.waste];
    const cards = DECK.map((_, place) => {
      const held = view.tableau[place];
      if (held) return held === UNSEEN ? null : held;
      return waste.shift() ?? null;
    });
    return new Position(0, cards, [], view);
  }

  /** @param {string} move a legal one */
  placesTurnedBy(move) {
    return move === "draw" ? [DECK.length - this.view.stockLeft] : this.view.turnedBy(move);
  }

  /** @param {string} move a legal one @param {string[]} [named] the cards that it turns up */
  play(move, named) {
    const [{ view }, places] = [this, this.placesTurnedBy(move)];
    const cards = named
      ? this.#cards.map((card, place) => named[places.indexOf(place)] ?? card)
      : this.#cards;
    const turnedUp = places.map((place) => String(cards[place]));
    return new Position(this.deal, cards, [...this.moves, move], view.after(move, turnedUp));
  }

  /** This position, and the one after each move. @param {string[]} moves */
  through(moves) {
    const positions = [/** @type {Position} */ (this)];
    for (const move of moves) positions.push(positions[positions.length - 1].play(move));
    return positions;
  }

  /** The view laid out by place, which is all that the table is given. @returns {Frame} */
  frame() {
    const { view, moves } = this;
    const { unseen } = view;
    const cards = this.#cards.map((card) => (card && !unseen.includes(card) ? card : null));
    const refusals = [...view.free, "draw"].map((move) => [move, view.refusal(move)]);
    return {
      cards,
      waste: view.waste.map((card) => cards.indexOf(card)),
      free: view.free.map((card) => cards.indexOf(card)),
      legal: view.legal,
      refusals: Object.fromEntries(refusals.filter(([, code]) => code)),
      status: view.status,
      stock_left: view.stockLeft,
      left: view.left,
      strokes: view.strokes,
      run: view.run,
      unseen: [...RANKS].map((rank) => unseen.filter((card) => card[0] === rank).length),
      played: moves.length,
      last_move: moves.at(-1) ?? null,
      customary_score: this.#customaryScore(),
    };
  }

  #customaryScore() {
    const { rules, tableau, left, stockLeft } = this.view;
    if (!rules.scores_runs) return left || 0 - stockLeft;
    const peaks = rules.slots.filter((slot, at) => slot.row === 0 && !tableau[at]).length;
    const forRuns = runLengths(this.moves).reduce((sum, run) => sum + (run * (run + 1)) / 2, 0);
    return forRuns + PEAK_POINTS * (peaks + Number(!left)) - DRAW_COST * this.view.draws;
  }
}
