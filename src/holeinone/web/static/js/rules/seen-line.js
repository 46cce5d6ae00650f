/**
 * A line of play as its player saw it, in two pieces of text for an address. Neither holds a card
 * that has not turned up.
 *
 * The table is each slot (`xx` face down, `--` empty), a dot, and the waste. The line has dots
 * between its moves. A move is a card or `d`, and then the cards that it turned up.
 */
import { DECK } from "./deck.js";
import { Position } from "./position.js";
import { UNSEEN, View } from "./view.js";

/** @import { Frame } from "./position.js" */
/** @import { Rules } from "./view.js" */

const [FACE_DOWN, EMPTY] = ["xx", "--"];

/** @param {number} slots how many the game has @param {Frame[]} frames from the first on */
export function writeSighting(slots, [first, ...later]) {
  const tableau = first.cards
    .slice(0, slots)
    .map((card, place) => (first.waste.includes(place) ? EMPTY : (card ?? FACE_DOWN)));
  const waste = first.waste.map((place) => first.cards[place]);
  const moves = later.map(({ cards, last_move }, at) => {
    const before = at ? later[at - 1] : first;
    const turnedUp = cards.filter((card, place) => card && !before.cards[place]);
    return (last_move === "draw" ? "d" : last_move) + turnedUp.join("");
  });
  return { table: `${tableau.join("")}.${waste.join("")}`, line: moves.join(".") };
}

/** @param {string} text */
const pairs = (text) => text.match(/..?/g) ?? [];

/** Every position of the line, or null if no game could show it. @param {Rules} rules @param {string} table @param {string} line */
export function readSighting(rules, table, line) {
  const [slots, waste = null] = table.split(".").map(pairs);
  const tableau = slots.map((text) => (text === EMPTY ? null : text === FACE_DOWN ? UNSEEN : text));
  const view = waste && possibleView(rules, tableau, waste);
  if (!view) return null;
  const positions = [Position.seenAs(view)];
  for (const word of line ? line.split(".") : []) {
    const [move = "", ...named] = word[0] === "d" ? ["draw", ...pairs(word.slice(1))] : pairs(word);
    const now = positions[positions.length - 1];
    const isLegal =
      now.view.legal.includes(move) && named.length === now.placesTurnedBy(move).length;
    if (!isLegal || !areDistinctAmong(named, now.view.unseen)) return null;
    positions.push(now.play(move, named));
  }
  return positions;
}

/** @param {string[]} cards @param {string[]} allowed */
const areDistinctAmong = (cards, allowed) =>
  new Set(cards).size === cards.length && cards.every((card) => allowed.includes(card));

/** As `rules/seen.py`. @param {Rules} rules @param {(string | null)[]} tableau @param {string[]} waste */
function possibleView(rules, tableau, waste) {
  const shown = tableau.flatMap((card) => (card && card !== UNSEEN ? [card] : []));
  const played = tableau.filter((card) => !card).length;
  const draws = waste.length - played - Number(!rules.waste_starts_empty);
  const fitsSlot = (/** @type {string | null} */ card, /** @type {number} */ slot) => {
    const { covered_by, face_down } = rules.slots[slot];
    const isCovered = covered_by.some((cover) => tableau[cover]);
    return card === UNSEEN ? isCovered && face_down : card !== null || !isCovered;
  };
  const isPossible =
    tableau.length === rules.slots.length &&
    tableau.every(fitsSlot) &&
    areDistinctAmong([...shown, ...waste], DECK) &&
    draws >= 0 &&
    draws <= (played || !rules.waste_starts_empty ? rules.stock_size : 0);
  return isPossible ? new View(rules, tableau, waste, draws) : null;
}
