/** What a player can see, and the rules of play, which need no more. They mirror `rules/view.py`. */
import { DECK, RANKS, rankOf } from "./deck.js";

/**
 * @typedef {{x: number, row: number, covered_by: number[], face_down: boolean, lifted: boolean}} Slot
 *
 * @typedef {object} Game A game's data, from `rules/games.py`.
 * @property {string} name
 * @property {string} family
 * @property {Slot[]} slots
 * @property {number | null} hole
 * @property {number} stock_size
 * @property {boolean} waste_starts_empty
 * @property {number[]} follows by rank on the waste: the ranks that fit, as bits
 * @property {boolean} scores_runs whether the customary score is for runs and peaks
 * @property {number} in_codes its number in a game's code
 * @property {boolean} coached whether the coach has been trained for it
 *
 * @typedef {Game & {strict: boolean}} Rules
 */

export const UNSEEN = "??";

export class View {
  /** @type {string[] | undefined} */
  #unseen;

  /**
   * @param {Rules} rules
   * @param {(string | null)[]} tableau by slot: `??` when face down, null once played
   * @param {string[]} waste the top card last
   */
  constructor(rules, tableau, waste, draws = 0, run = 0) {
    this.rules = rules;
    this.tableau = tableau;
    this.waste = waste;
    this.draws = draws;
    this.run = run;
    this.top = waste.at(-1);
    this.stockLeft = rules.stock_size - draws;
    this.left = tableau.filter(Boolean).length;
    this.free = tableau.flatMap((card, slot) => (card && this.#isBare(slot) ? [card] : []));
    this.playable = this.free.filter((card) => this.#fits(card));
  }

  /** @param {number} slot @param {number} [without] a slot that counts as empty */
  #isBare(slot, without) {
    return this.rules.slots[slot].covered_by.every(
      (cover) => cover === without || !this.tableau[cover],
    );
  }

  /** @param {string} card */
  #fits(card) {
    return !this.top || Boolean((this.rules.follows[rankOf(this.top)] >> rankOf(card)) & 1);
  }

  /** @returns {"playing" | "won" | "lost"} */
  get status() {
    if (!this.left) return "won";
    return this.stockLeft || this.playable.length ? "playing" : "lost";
  }

  get strokes() {
    return 1 + this.draws + (this.status === "playing" ? 0 : this.left);
  }

  get legal() {
    return this.refusal("draw") ? this.playable : [...this.playable, "draw"];
  }

  get unseen() {
    this.#unseen ??= DECK.filter(
      (card) => !this.tableau.includes(card) && !this.waste.includes(card),
    );
    return this.#unseen;
  }

  /** The code of the rule that forbids a move, if one does. @param {string} move */
  refusal(move) {
    if (this.status !== "playing") return "over";
    return move === "draw" ? this.#drawRefusal() : this.#cardRefusal(move);
  }

  #drawRefusal() {
    if (!this.top) return "open-first";
    if (!this.stockLeft) return "stock-empty";
    return this.rules.strict && this.playable.length ? "must-play" : null;
  }

  /** @param {string} card */
  #cardRefusal(card) {
    if (!this.free.includes(card))
      return this.tableau.includes(card) ? "covered" : "not-on-tableau";
    if (!this.top || this.playable.includes(card)) return null;
    if (!this.rules.follows[rankOf(this.top)]) return "dead-end";
    const distance = Math.abs(rankOf(card) - rankOf(this.top));
    return distance === RANKS.length - 1 ? "no-wrap" : "not-adjacent";
  }

  /** The face-down slots that playing this card would free. @param {string} card */
  turnedBy(card) {
    const played = this.tableau.indexOf(card);
    return this.tableau.flatMap((held, slot) =>
      held === UNSEEN && this.#isBare(slot, played) ? [slot] : [],
    );
  }

  /** @param {string} move a legal one @param {string[]} turnedUp the cards that it turns up, in slot order */
  after(move, turnedUp) {
    const { rules, waste, draws } = this;
    if (move === "draw") return new View(rules, this.tableau, [...waste, ...turnedUp], draws + 1);
    const tableau = this.tableau.map((card) => (card === move ? null : card));
    for (const [at, slot] of this.turnedBy(move).entries()) tableau[slot] = turnedUp[at];
    return new View(rules, tableau, [...waste, move], draws, this.run + 1);
  }
}
