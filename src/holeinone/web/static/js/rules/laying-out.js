/** Typed cards, laid on a table in the order that the player says. */
import { DECK, RANKS } from "./deck.js";
import { isPile } from "./real-deck.js";
import { GONE } from "./typed-cards.js";
import { UNSEEN } from "./view.js";

/** @import { Pile, Typed } from "./typed-cards.js" */
/** @import { Rules } from "./view.js" */
/** @typedef {Pile | "tableau"} Part */

export const DIRECTIONS = ["rows", "bottom", "columns"];

/** @template Item @param {Item[]} items @returns {Item[][]} */
const permutations = (items) =>
  items.length
    ? items.flatMap((first) =>
        permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      )
    : [[]];

/** Of the parts that have no label, as they are dealt first. @param {Rules} rules @param {Typed} typed */
export function ordersOf({ hole }, { piles }) {
  /** @type {Part[]} */
  const parts = hole === null ? ["tableau", "waste", "stock"] : ["hole", "tableau", "stock"];
  return permutations(parts.filter((part) => !(part in piles)));
}

/** The tableau's slots, a line at a time. @param {Rules} rules @param {string} direction */
export function linesOf({ slots, hole }, direction) {
  const places = [...slots.keys()].filter((place) => place !== hole);
  const lineOf = (/** @type {number} */ place) =>
    slots[place][direction === "columns" ? "x" : "row"];
  const lines = [...new Set(places.map(lineOf))].map((line) =>
    places.filter((place) => lineOf(place) === line),
  );
  return direction === "bottom" ? lines.reverse() : lines;
}

/** Each part's cards, and those that are left over. @param {Rules} rules @param {Typed} typed @param {string} direction @param {Part[]} order */
function shareOut(rules, { lines, piles }, direction, order) {
  const everySlot = linesOf(rules, direction);
  const inSight = everySlot.map((line) => line.filter((slot) => !rules.slots[slot].face_down));
  const lone = Number(!rules.waste_starts_empty && !piles.waste);
  const unseen = (/** @type {number} */ count) => Array(count).fill(UNSEEN);
  // Someone who is at the start of a deal may type only what they can see.
  const isOnlySeen = lines.flat().length === inSight.flat().length + lone && !piles.stock?.length;
  const slots = isOnlySeen ? inSight : everySlot;
  const sizes = { tableau: slots.flat().length, stock: rules.stock_size, waste: 1, hole: 1 };
  const isShort = order.length === 1 && direction === "columns" && lines.length <= slots.length;
  const filled = (/** @type {number[]} */ line, /** @type {number} */ at) =>
    Object.assign(
      line.map(() => GONE),
      lines[at],
    );
  const cards = (isShort ? slots.map(filled) : lines).flat();
  /** @type {Partial<Record<Part, string[]>>} */
  const parts = { ...(isOnlySeen && { hole: unseen(Number(rules.hole !== null)) }), ...piles };
  for (const part of order) parts[part] ??= cards.splice(0, sizes[part]);
  const { tableau = [], hole = [], waste = [], stock = [] } = parts;
  const isWhole = tableau.length === sizes.tableau && !tableau.includes(GONE);
  if (isWhole && !cards.length && !stock.length && !piles.stock && waste.length <= 1) {
    const hidden = everySlot.flat().filter((slot) => !slots.flat().includes(slot));
    return {
      slots: [...slots.flat(), ...hidden],
      tableau: [...tableau, ...unseen(hidden.length)],
      hole,
      waste,
      stock: unseen(rules.stock_size),
    };
  }
  // What follows a labelled stock may be the rest of it.
  const rest = tableau.length === sizes.tableau && cards.length ? cards : [];
  return { slots: slots.flat(), tableau, hole, waste, stock: [...stock, ...rest] };
}

/** Suits never matter, so each card takes its own if that is free. @param {string[]} cards @returns {(string | null)[]} */
function withSuits(cards) {
  const free = new Set(DECK.filter((card) => !cards.includes(card)));
  return cards.map((card, at) => {
    if (DECK.includes(card) && cards.indexOf(card) === at) return card;
    const other = [...free].find(([rank]) => rank === card[0]) ?? null;
    free.delete(String(other));
    return other;
  });
}

/**
 * `missing` are the ranks that were not typed, and `extra` those that came too often. With `missing`,
 * `underWay` is the deal if they lie on the waste, where that can be.
 * @param {Rules} rules @param {Typed} typed @param {string} direction @param {Part[]} order
 */
export function laidOut(rules, typed, direction, order) {
  const { slots, tableau, hole, waste, stock } = shareOut(rules, typed, direction, order);
  const [wasteAt, firstDrawn] = [rules.slots.length, DECK.length - rules.stock_size];
  const written = [...tableau, ...hole, ...waste, ...stock].filter((card) => card !== GONE);
  const countOf = (/** @type {string} */ rank) => written.filter((card) => card[0] === rank).length;
  const lacking = DECK.filter((card, at) => countOf(card[0]) <= at % 4).map(([rank]) => rank);
  const isUnknown = written.includes(UNSEEN);
  /** @type {string[]} */
  const placed = DECK.map(() => GONE);
  for (const [at, slot] of slots.entries()) placed[slot] = tableau[at] ?? GONE;
  if (rules.hole !== null) placed[rules.hole] = hole[0] ?? GONE;
  const table = placed.slice(0, wasteAt);
  const asDealt = [...table, ...waste.slice(0, firstDrawn - wasteAt), ...stock];
  const toCome = stock.slice(0, rules.stock_size);
  const pile = [...DECK.keys()].filter(
    (at) => (table[at] ?? GONE) === GONE && at < DECK.length - toCome.length,
  );
  const gone = [...(isUnknown ? [] : lacking), ...waste];
  const begun = [...table, ...Array(DECK.length - wasteAt - toCome.length).fill(GONE), ...toCome];
  for (const [at, place] of pile.entries()) begun[place] = gone[at];
  const isBegun = pile.length > firstDrawn - wasteAt;
  const fits = isBegun && waste.length > 0 && gone.length === pile.length && isPile(rules, pile);
  return {
    count: written.length,
    missing: isUnknown ? [] : lacking,
    extra: [...RANKS].filter((rank) => countOf(rank) > 4),
    dealt: { cards: withSuits(DECK.map((_, place) => asDealt[place] ?? UNSEEN)) },
    underWay: fits ? { cards: withSuits(begun), pile } : null,
  };
}
