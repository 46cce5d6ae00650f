/** The coach's hint, and its whole game. As `coach/advice.py`. */
import { Refused } from "../refusal.js";
import { Position } from "../rules/position.js";
import { allowanceFor, allowed } from "./odds.js";
import { movesOf, reasonFor } from "./reason.js";

/** @import { Rules } from "../rules/view.js" */
/** @import { Kernel, View } from "./kernel.js" */
/** @import { Allowance, OddsQuestion } from "./odds.js" */
/** @import { Reason } from "./reason.js" */

/**
 * @typedef {object} Run
 * @property {string[]} moves cards, and perhaps a last "draw"
 * @property {number} win_chance
 * @property {number} expected_strokes from the start of the game
 * @property {number} behind the chance of winning lost, where a stroke counts as 0.002
 * @property {Reason} [reason] why it is, or is not, the best
 *
 * @typedef {object} Advice The best run, its figures, and why.
 * @property {string[]} run
 * @property {number} win_chance
 * @property {number} expected_strokes
 * @property {boolean} exact
 * @property {Reason} reason
 * @property {Run[]} runs in the order of `behind`, and at least one for each legal move
 */

/** @param {Run} run */
const weighed = ({ moves, win_chance, expected_strokes }) => ({
  moves,
  win: win_chance,
  strokes: expected_strokes,
});

/** @param {Kernel} kernel @param {View} view @returns {Advice} */
function hint(kernel, view, explainsAll = false) {
  kernel.setView(view);
  kernel.run("hint");
  const [length, rival, exact] = ["count", "rival", "exact"].map((n) => kernel.read("ranking", n));
  /** @type {Run[]} */
  const runs = Array.from({ length }, (_, place) => {
    const line = kernel.read("ranking", "lines", place);
    return {
      moves: movesOf(view, line),
      win_chance: line.win,
      expected_strokes: 1 + view.draws + line.strokes,
      behind: kernel.read("ranking", "behind", place),
    };
  });
  if (!runs[0]?.moves.length) throw new Refused("over");
  const best = weighed(runs[0]);
  const other = rival ? weighed(runs[rival]) : { ...best, moves: [] };
  const reason = reasonFor(kernel, view, best, other, false);
  for (const run of explainsAll ? runs : [])
    run.reason = run === runs[0] ? reason : reasonFor(kernel, view, best, weighed(run));
  const { moves, win_chance, expected_strokes } = runs[0];
  return { run: moves, win_chance, expected_strokes, exact: Boolean(exact), reason, runs };
}

/** @param {Kernel} kernel @param {View} view */
export const coachsRun = (kernel, view) => hint(kernel, view).run;

/** @param {Kernel} kernel @param {Allowance} allowance @param {Advice} advice @returns {Advice} */
function allowingFor(kernel, allowance, advice) {
  const best = allowed(kernel, allowance, advice);
  /** @param {Reason} reason */
  function repriced(reason) {
    const { win, strokes } = reason.cost;
    const rival = allowed(kernel, allowance, {
      win_chance: advice.win_chance - win,
      expected_strokes: advice.expected_strokes + strokes,
    });
    const cost = {
      win: best.win_chance - rival.win_chance,
      strokes: rival.expected_strokes - best.expected_strokes,
    };
    return { ...reason, cost };
  }
  const runs = advice.runs.map((run) => ({
    ...allowed(kernel, allowance, run),
    behind: run.behind / (1 - allowance.unwinnable),
    ...(run.reason && { reason: repriced(run.reason) }),
  }));
  return { ...best, reason: repriced(advice.reason), runs };
}

/** @param {Kernel} kernel @param {OddsQuestion & {explainsAll?: boolean}} question */
export function* advise(kernel, question) {
  const advice = hint(kernel, question.view, question.explainsAll);
  return allowingFor(kernel, yield* allowanceFor(kernel, question), advice);
}

/**
 * The game of one who follows every hint. Its progress is the count of moves so far.
 * @param {Kernel} kernel
 * @param {{game: string, strict?: boolean, rules: Rules, deal: number, winnable?: boolean}} question
 */
export function* coachsGame(kernel, { rules, deal, winnable, ...question }) {
  let position = Position.start(rules, deal);
  /** By the moves made before each. @type {Record<number, Reason>} */
  const reasons = {};
  while (position.view.status === "playing") {
    const { view, moves } = position;
    let advice = hint(kernel, view);
    // Sampling is slow, and only a cost needs it.
    if (winnable && advice.reason.verdict === "better") {
      const seen = { ...question, view, winnable: position.frame().cards };
      advice = allowingFor(kernel, yield* allowanceFor(kernel, seen), advice);
    }
    reasons[moves.length] = advice.reason;
    for (const move of advice.run) position = position.play(move);
    yield position.moves.length;
  }
  return { moves: position.moves, strokes: position.view.strokes, reasons };
}
