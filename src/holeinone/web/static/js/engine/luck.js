/** The cards that a run turned up, each with its luck. As `odds/turns.py`. */
import { DECK, rankOf } from "../rules/deck.js";
import { UNSEEN } from "../rules/view.js";
import { allowanceFor, occupiedAfter } from "./odds.js";

/** @import { Kernel, View } from "./kernel.js" */
/** @import { OddsQuestion } from "./odds.js" */
/** @typedef {{card: string, luck: number, win_luck: number}} Turn Bad luck adds strokes, so it is positive. */
/** @typedef {{played: string[], turned: string[]}} Played A run, and what it turned up, in slot order. */

/** @param {string[]} cards @param {{lucks: number[], win_lucks: number[]}} figures @returns {Turn[]} */
const asTurns = (cards, { lucks, win_lucks }) =>
  cards.map((card, turn) => ({ card, luck: lucks[turn], win_luck: win_lucks[turn] }));

/**
 * The mind must have surveyed the view, and is used up.
 * @param {Kernel} kernel @param {Played & {view: View, depth: number}} step
 */
export function turnsAfter(kernel, { view, played, turned, depth }) {
  const last = played[played.length - 1];
  const stop = {
    occupied: occupiedAfter(view, played),
    top: rankOf(last),
    is_draw: last === "draw",
  };
  kernel.write("turns", { ...stop, depth, count: turned.length, ranks: turned.map(rankOf) });
  kernel.run("weigh_turns");
  return asTurns(turned, kernel.read("turns"));
}

/** The view and the cards once the run's cards have turned up. @param {Kernel} kernel @param {OddsQuestion & Played} step */
function afterwards(kernel, { view, winnable, played, turned }) {
  const [cards, next] = [[...(winnable ?? [])], [...turned]];
  const covers = kernel.read("question", "packed", "covers");
  const occupied = BigInt(occupiedAfter(view, played));
  const tableau = view.tableau.map((card, slot) => {
    if (card !== UNSEEN) return card && played.includes(card) ? null : card;
    if (BigInt(covers[slot]) & occupied) return card;
    cards[slot] = String(next.shift());
    return cards[slot];
  });
  const isDraw = played.includes("draw");
  if (isDraw) cards[DECK.length - kernel.read("layout", "stock") + view.draws] = turned[0];
  const waste = [...view.waste, ...played.map((move) => (move === "draw" ? turned[0] : move))];
  return { view: { tableau, waste, draws: view.draws + Number(isDraw) }, winnable: cards };
}

/**
 * The cost and the turns in a winnable deal. `win_chance` is the played run's, allowed for.
 * @param {Kernel} kernel @param {OddsQuestion & Played & {best: string[]}} step
 * @param {{win_chance: number, cost: number, turns: Turn[]}} figures
 * @returns {Generator<undefined, {cost: number, turns: Turn[]}>}
 */
export function* allowForStep(kernel, step, { win_chance, cost, turns }) {
  if (!step.winnable) return { cost, turns };
  const before = yield* allowanceFor(kernel, step);
  const best = cost > 0 ? yield* allowanceFor(kernel, step, step.best) : before;
  const played = cost > 0 ? yield* allowanceFor(kernel, step, step.played) : before;
  const after = yield* allowanceFor(kernel, { ...step, ...afterwards(kernel, step) });
  kernel.write("account", {
    ...{ before, best, played, after, win: win_chance, cost, count: turns.length },
    lucks: turns.map(({ luck }) => luck),
    win_lucks: turns.map(({ win_luck }) => win_luck),
  });
  kernel.run("allow_for_account");
  const account = kernel.read("account");
  return { cost: account.cost, turns: asTurns(step.turned, account) };
}
