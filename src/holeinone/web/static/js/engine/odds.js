/** What knowing that the deal can be won does to the coach's figures. As `odds/winnable.py`. */
import { DECK, rankOf } from "../rules/deck.js";

/** @import { Kernel, View } from "./kernel.js" */

/**
 * @typedef {object} Allowance As `odds/allowance.py` has it.
 * @property {number} unwinnable
 * @property {number} shift
 * @property {number} error
 * @property {number} stock
 * @property {number} is_sampled
 *
 * @typedef {object} OddsQuestion
 * @property {string} game
 * @property {boolean} [strict]
 * @property {View} view
 * @property {(string | null)[] | null} [winnable] the cards by place; only those in view are used
 */

const [NOT_SEEN, NO_CARD] = [-1, -1];
const SWEEPS_BETWEEN_YIELDS = 4;
const MOST_REMEMBERED = 64;
/** @type {Allowance} */
const NONE = { unwinnable: 0, shift: 0, error: 0, stock: 0, is_sampled: 0 };

/** Tallies by the ranks seen, and allowances by position too. @type {Map<string, any>} */
const remembered = new Map();

/** @param {string} key @param {unknown} value */
function remember(key, value) {
  remembered.set(key, value);
  if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
}

/** The slots that hold a card once these have gone, as bits. @param {View} view @param {string[]} moves */
export const occupiedAfter = ({ tableau }, moves) =>
  tableau.reduce(
    (bits, card, slot) => (card && !moves.includes(card) ? bits + 2 ** slot : bits),
    0,
  );

/**
 * With a run, it is for where that stops, before a card turns. It voids the mind's sweep.
 * @param {Kernel} kernel @param {OddsQuestion} question @param {string[]} [run]
 * @returns {Generator<undefined, Allowance>}
 */
export function* allowanceFor(kernel, { game, strict = false, view, winnable }, run = []) {
  const occupied = occupiedAfter(view, run);
  if (!winnable || !occupied) return NONE;
  const shown = new Set([...view.tableau, ...view.waste]);
  const seen = winnable.map((card) => (card && shown.has(card) ? rankOf(card) : NOT_SEEN));
  const [last, left] = [
    run.at(-1) ?? view.waste.at(-1),
    kernel.read("layout", "stock") - view.draws,
  ];
  const top = last === "draw" ? DECK.length - left : last ? winnable.indexOf(last) : NO_CARD;
  const position = { occupied, stock: last === "draw" ? left - 1 : left, top };
  const ranksKey = JSON.stringify([game, strict, seen]);
  const key = ranksKey + JSON.stringify(position);
  if (remembered.has(key)) return remembered.get(key);

  let tally = remembered.get(ranksKey) ?? { seen, counts: [0, 0], strokes: [0, 0] };
  let sample = { ...position, solved: 0, strokes: [0, 0] };
  for (;;) {
    kernel.write("tally", tally);
    kernel.write("sample", sample);
    const isDone = sampleAWhile(kernel);
    [tally, sample] = [kernel.read("tally"), kernel.read("sample")];
    remember(ranksKey, tally); // a job that is dropped leaves its work to the next
    if (isDone) break;
    yield;
  }
  const allowance = kernel.read("allowance");
  remember(key, allowance);
  return allowance;
}

/** Whether there is an answer. @param {Kernel} kernel */
function sampleAWhile(kernel) {
  kernel.write("batch", { count: 0 });
  for (let sweeps = 0; ; sweeps++) {
    kernel.run("sample_on");
    if (!kernel.read("batch", "count")) return true;
    if (sweeps === SWEEPS_BETWEEN_YIELDS) return false;
    kernel.run("score_decks");
  }
}

/**
 * The same figures, allowed for. Strokes count from the start of the game.
 * @template {{win_chance: number, expected_strokes: number, exact?: boolean}} Figures
 * @param {Kernel} kernel @param {Allowance} allowance @param {Figures} figures @returns {Figures}
 */
export function allowed(kernel, allowance, figures) {
  if (allowance === NONE) return figures;
  const soFar = 1 + kernel.read("layout", "stock") - allowance.stock;
  kernel.write("allowance", allowance);
  const { win_chance, expected_strokes, exact: wasExact = false } = figures;
  kernel.write("figures", { win: win_chance, strokes: expected_strokes - soFar, exact: wasExact });
  kernel.run("allow");
  const { win, strokes, exact } = kernel.read("figures");
  const proof = wasExact ? { exact: Boolean(exact) } : {};
  return { ...figures, win_chance: win, expected_strokes: soFar + strokes, ...proof };
}
