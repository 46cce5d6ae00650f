/**
 * A game with real cards: what the player has said lies in each place, and the moves by place. So a
 * card can be corrected at any time, and the moves still stand.
 */
import { DECK, RANKS } from "./deck.js";
import { Position } from "./position.js";
import { UNSEEN, View } from "./view.js";

/** @import { Frame } from "./position.js" */
/** @import { Rules } from "./view.js" */
/** @typedef {number | "draw"} Step */
/**
 * @typedef {object} Told
 * @property {(string | null)[]} cards by place, as in a deal
 * @property {number[]} pile in a game that was under way, the places on the waste, the top one last
 * @property {number[]} turned the places whose cards were named as they turned up
 * @property {Step[]} steps
 * @property {number} made how many of those are on the table; the rest are undone
 * @property {{steps: Step[], kept: number} | null} former the line before a restart or a drop, and how many of its moves stayed
 */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const [UNKNOWN, DRAWN] = ["--", "."];
const PLACES = [...DECK.keys()];

/** A letter stands for a place, or for a card of a new deck. It is -1 for any other sign. @param {string} letters */
export const numbersIn = (letters) => [...letters].map((letter) => LETTERS.indexOf(letter));

/** @param {string} letters @returns {Step[]} */
export const stepsIn = (letters) =>
  numbersIn(letters).map((place, at) => (letters[at] === DRAWN ? "draw" : place));

export class RealDeck {
  /** From the start, for as far as every card is named. @type {Position[]} */
  positions = [];
  /** The place whose card must be named before play can go on. @type {number | null} */
  missing = null;
  /** The step that a correction has made illegal. @type {Step | null} */
  misfit = null;
  /** @type {Frame} */
  frame;

  /** @param {Rules} rules @param {Partial<Told>} told */
  constructor(rules, told) {
    const { cards = PLACES.map(() => null), pile = [], turned = [], steps = [] } = told;
    this.rules = rules;
    /** @type {Told} */
    this.told = {
      cards,
      pile,
      turned,
      steps,
      made: told.made ?? steps.length,
      former: told.former ?? null,
    };
    const waste = pile.length || rules.waste_starts_empty ? [...pile] : [rules.slots.length];
    let position = this.#start(waste);
    /** The cards to name before the first move, in the order in which a table is read. */
    this.opening = [...inReadingOrder(rules).filter((slot) => this.#isShown(slot)), ...waste];
    let needed = this.opening;
    for (let at = 0; ; at++) {
      this.missing = needed.find((place) => !cards[place]) ?? null;
      if (this.missing !== null) break;
      this.positions.push(position);
      if (at === this.told.made) break;
      const step = steps[at];
      const move = step === "draw" ? step : String(cards[step]);
      if (position.view.refusal(move)) {
        this.misfit = step;
        break;
      }
      needed = position.placesTurnedBy(move);
      waste.push(step === "draw" ? needed[0] : step);
      position = position.play(move);
    }
    const frame = this.frameOf(position);
    const free = frame.free.filter((place) => frame.cards[place]);
    this.frame = this.missing === null ? frame : { ...frame, waste, free, legal: [] };
  }

  /** @param {number} slot */
  #isShown(slot) {
    const { pile } = this.told;
    const { face_down, covered_by } = this.rules.slots[slot];
    return !pile.includes(slot) && !(face_down && covered_by.some((over) => !pile.includes(over)));
  }

  /** @param {number[]} waste */
  #start(waste) {
    const [{ rules }, { pile }] = [this, this.told];
    const cards = this.told.cards.map((card) => card ?? UNSEEN);
    const held = (/** @type {number} */ slot) => (this.#isShown(slot) ? cards[slot] : UNSEEN);
    const tableau = rules.slots.map((_, slot) => (pile.includes(slot) ? null : held(slot)));
    const draws = pile.filter((place) => place >= DECK.length - rules.stock_size).length;
    const view = new View(
      rules,
      tableau,
      waste.map((place) => cards[place]),
      draws,
    );
    return new Position(0, cards, [], view);
  }

  /** @param {Position} position */
  frameOf(position) {
    const frame = position.frame();
    return { ...frame, cards: frame.cards.map((card) => (card === UNSEEN ? null : card)) };
  }

  /** With every known card of the tableau face up. */
  get openFrame() {
    const { frame, told, rules } = this;
    const cards = frame.cards.map((card, place) => (rules.slots[place] ? told.cards[place] : card));
    return { ...frame, cards };
  }

  /** The places of the cards to come, the next first. */
  get stock() {
    return PLACES.slice(DECK.length - this.rules.stock_size).filter(
      (place) => !this.frame.waste.includes(place),
    );
  }

  /** Nothing, while a card waits to be named. */
  get position() {
    return this.missing === null ? this.positions.at(-1) : undefined;
  }

  /** Null unless at most one card is unknown, which can then only be one. */
  get everyCard() {
    const unknown = DECK.filter((card) => !this.told.cards.includes(card));
    return unknown.length > 1 ? null : this.told.cards.map((card) => card ?? unknown[0]);
  }

  /** @param {Partial<Told>} changes */
  #with(changes) {
    return new RealDeck(this.rules, { ...this.told, ...changes });
  }

  /** The cards of a rank that could lie in a place. @param {string} rank @param {number | null} place */
  #unused(rank, place) {
    const others = this.told.cards.filter((_, at) => at !== place);
    return DECK.filter((card) => card[0] === rank && !others.includes(card));
  }

  /** How many of each rank there are left for a place, ace first. @param {number | null} place */
  ranksLeft(place) {
    return [...RANKS].map((rank) => this.#unused(rank, place).length);
  }

  /** It is given a suit. Null if that rank is used up. @param {number} place @param {string} rank */
  naming(place, rank) {
    const [{ cards, turned }, unused] = [this.told, this.#unused(rank, place)];
    if (!unused.length) return null;
    const isTurned = !cards[place] && !this.opening.includes(place) && !turned.includes(place);
    const card = unused.find((each) => each === cards[place]) ?? unused[0];
    return this.#with({
      cards: cards.map((held, at) => (at === place ? card : held)),
      turned: isTurned ? [...turned, place] : turned,
    });
  }

  /** @param {number} place */
  erasing(place) {
    return this.#with({ cards: this.told.cards.map((card, at) => (at === place ? null : card)) });
  }

  /** What was named in moves that are undone is asked for again, since it may have been the slip. @param {Step} step */
  playing(step) {
    const { cards, turned, steps } = this.told;
    const undone = turned.filter((place) => !this.frame.cards[place]);
    const kept = [...steps.slice(0, this.positions.length - 1), step];
    return this.#with({
      cards: cards.map((card, place) => (undone.includes(place) ? null : card)),
      turned: turned.filter((place) => !undone.includes(place)),
      steps: kept,
      made: kept.length,
    });
  }

  /** With only its first moves. Every card stays known, and Undo brings the rest back. @param {number} kept */
  keeping(kept) {
    const former = { steps: this.told.steps.slice(0, this.told.made), kept };
    return this.#with({ steps: former.steps.slice(0, kept), made: kept, turned: [], former });
  }

  /** Takes back a move or, before the first, the card that was named last. @returns {RealDeck | null} */
  get undone() {
    const { former } = this.told;
    if (former && this.told.made === former.kept)
      return this.#with({ steps: former.steps, made: former.steps.length, former: null });
    const made = this.positions.length - (this.missing === null ? 2 : 1);
    if (made >= 0) return this.#with({ made });
    const { cards, steps } = this.told;
    const named = this.opening.findLast((place) => cards[place]);
    return named === undefined || (steps.length && this.missing === null)
      ? null
      : this.erasing(named);
  }

  /** @returns {RealDeck | null} */
  get redone() {
    const made = this.positions.length;
    return this.position && made <= this.told.steps.length ? this.#with({ made }) : null;
  }

  /** For an address. The count comes first, so that a link which is cut short is known to be. */
  get written() {
    const { cards, pile, turned, steps, made, former } = this.told;
    const text = cards.map(
      (card, at) => (turned.includes(at) ? card?.toLowerCase() : card) ?? UNKNOWN,
    );
    const letters = (/** @type {Step[]} */ each) =>
      each.map((step) => (step === "draw" ? DRAWN : LETTERS[step])).join("");
    return {
      game: this.rules.name,
      ...(this.rules.strict && { strict: "1" }),
      made: String(made),
      ...(pile.length > 0 && { pile: letters(pile) }),
      ...(steps.length > 0 && { steps: letters(steps) }),
      ...(former && { former: letters(former.steps), kept: String(former.kept) }),
      deck: text.join(""),
    };
  }

  /** Null for an address that no game could have. @param {Rules} rules @param {Record<string, string>} address */
  static read(rules, { deck, made = "0", pile = "", steps = "", former = "", kept = "0" }) {
    const text = deck.match(/..?/g) ?? [];
    const cards = text.map((card) => (card === UNKNOWN ? null : card.toUpperCase()));
    const named = cards.flatMap((card) => card ?? []);
    const [gone, line] = [numbersIn(pile), stepsIn(steps)];
    const isWhole =
      cards.length === DECK.length &&
      named.every((card, at) => DECK.includes(card) && named.indexOf(card) === at) &&
      [...line, ...stepsIn(former)].every((step) => step === "draw" || rules.slots[step]) &&
      /^\d+$/.test(made) &&
      Number(made) <= line.length &&
      isPile(rules, gone);
    const turned = PLACES.filter((place) => cards[place] && text[place] !== cards[place]);
    const told = { cards, pile: gone, turned, made: Number(made) };
    const before = former ? { steps: stepsIn(former), kept: Number(kept) } : null;
    return isWhole ? new RealDeck(rules, { ...told, steps: line, former: before }) : null;
  }
}

/** @param {Rules} rules @param {number[]} pile */
export function isPile({ slots, waste_starts_empty }, pile) {
  const isGone = (/** @type {number} */ place) => pile.includes(place);
  const before = (/** @type {number} */ place) =>
    slots[place]?.covered_by ?? (place > slots.length ? [place - 1] : []);
  return (
    pile.every(
      (place, at) => place >= 0 && pile.indexOf(place) === at && before(place).every(isGone),
    ) &&
    (!pile.length || waste_starts_empty || isGone(slots.length))
  );
}

/** Column by column or, where cards lie between columns, row by row. @param {Rules} rules */
function inReadingOrder({ slots, hole }) {
  const inColumns = slots.every(({ x }, slot) => slot === hole || Number.isInteger(x));
  return [...slots.keys()].sort((one, other) => (inColumns ? slots[one].x - slots[other].x : 0));
}
