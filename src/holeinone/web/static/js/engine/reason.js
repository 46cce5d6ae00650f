/** Why one run is better than another, as plain data. It mirrors `coach/reasons/reason.py`. */
import { RANKS } from "../rules/deck.js";

/** @import { Kernel, View } from "./kernel.js" */

/**
 * @typedef {object} Row What a rank would start if it came next: from the stock or, after a run
 *   that turns a card up, as that card, which is then "??" in the list.
 * @property {string} rank
 * @property {number} unseen at least one
 * @property {string[]} run the longest run of face-up cards after the better choice
 * @property {string[]} rival the same after the other
 *
 * @typedef {"draw" | "turn" | "end"} Ending
 *
 * @typedef {object} Reason After `shared`, the better choice is `run`. Each ends in "draw" if it draws.
 * @property {"forced" | "equal" | "better"} verdict
 * @property {string[]} shared
 * @property {string[]} run
 * @property {string[]} rival empty if forced
 * @property {{run: Ending, rival: Ending}} endings
 * @property {{strokes: number, win: number}} cost of the rival; either may be below zero
 * @property {Row[]} ranks none if forced, or if both runs end the game
 * @property {string} choice names the message `reason.CHOICE`
 * @property {string | null} fact names the message `reason.why.FACT`, if the verdict is "better"
 * @property {string | null} nudge names the message `nudge.NUDGE`, unless forced
 * @property {boolean} isGeneral no fact accounts for enough of the cost
 * @property {number} count the fact's, which also picks its plural form
 * @property {string | null} subject the card that is kept, cleared or freed
 * @property {string[]} needy the cards that run short of neighbours
 * @property {string[]} coming the ranks that the fact is about
 * @property {string | null} strategy
 * @property {string | null} lesson
 *
 * @typedef {{moves: readonly string[], win: number, strokes: number}} Weighed a run and its figures
 */

/** A line's slot for a draw. */
const STOCK = 35;

/** The engine writes a name as a number in base 36. @param {...number} words */
const nameOf = (...words) =>
  words.flatMap((word) => (word ? [word.toString(36)] : [])).join("-") || null;

/** @param {View} view @param {{slots: number[], length: number}} line */
export const movesOf = ({ tableau }, { slots, length }) =>
  slots.slice(0, length).map((slot) => (slot === STOCK ? "draw" : String(tableau[slot])));

/** @param {View} view @param {Weighed} run */
export function lineOf({ tableau }, { moves, win, strokes }) {
  const slots = moves.map((move) => (move === "draw" ? STOCK : tableau.indexOf(move)));
  return { slots, length: slots.length, win, strokes };
}

/**
 * Call it while the mind still holds its sweep of this view.
 * @param {Kernel} kernel @param {View} view @param {Weighed} best @param {Weighed} rival
 * @param {boolean} [keepsRival] the rival keeps its order, and the best run is put in another
 * @returns {Reason}
 */
export function reasonFor(kernel, view, best, rival, keepsRival = true) {
  const pair = { run: lineOf(view, best), rival: lineOf(view, rival) };
  kernel.write("pair", { ...pair, keeps_rival: Number(keepsRival) });
  kernel.run("explain");
  const { run: ours, rival: theirs, shared, fact, ...found } = kernel.read("reason");
  const moves = movesOf(view, ours.line);
  /** @param {number} bits */
  const has = (bits) => (/** @type {unknown} */ _, /** @type {number} */ place) =>
    Math.floor(bits / 2 ** place) % 2;
  const rows = [...RANKS].map((rank, at) => ({
    rank,
    unseen: ours.ranks[at].unseen,
    run: movesOf(view, ours.ranks[at]),
    rival: movesOf(view, theirs.ranks[at]),
  }));
  return /** @type {Reason} */ ({
    verdict: nameOf(found.verdict),
    shared: moves.slice(0, shared),
    run: moves.slice(shared),
    rival: movesOf(view, theirs.line).slice(shared),
    endings: { run: nameOf(ours.ending), rival: nameOf(theirs.ending) },
    cost: { strokes: found.strokes, win: found.win },
    ranks: found.has_rows ? rows.filter((row) => row.unseen) : [],
    choice: nameOf(found.choice),
    fact: nameOf(fact.name),
    nudge: nameOf(found.nudge),
    isGeneral: Boolean(found.is_general),
    count: fact.count,
    subject: view.tableau.find(has(fact.subject)) ?? null,
    needy: view.tableau.filter(has(fact.needy)),
    coming: [...RANKS].filter(has(fact.coming)),
    strategy: nameOf(found.strategy),
    lesson: nameOf(...found.lesson),
  });
}
