/** The one judge of a run, for reviews, practice and the tutor. As `reviewing/steps.py`. */
import { allowForStep, turnsAfter } from "./luck.js";
import { allowanceFor } from "./odds.js";
import { lineOf, movesOf, reasonFor } from "./reason.js";

/** @import { Kernel, View } from "./kernel.js" */
/** @import { Allowance, OddsQuestion } from "./odds.js" */
/** @import { Reason } from "./reason.js" */

/**
 * @typedef {object} Decision Where a run parted from the coach's.
 * @property {number} move the number of the move from which `played` and `best` go on
 * @property {string[]} played
 * @property {string[]} best
 * @property {number} cost
 * @property {number} win_cost
 * @property {typeof LABELS[number]} label
 * @property {boolean} is_as_good
 * @property {Reason | null} reason unless it is as good
 *
 * @typedef {object} Step A run, and the cards that turn up after it.
 * @property {number} start moves made before it
 * @property {number} end and after it
 * @property {number} expected_strokes
 * @property {number} win_chance
 * @property {Decision | null} decision unless the run was forced
 * @property {(import("./luck.js").Turn & {move: number})[]} turns
 *
 * @typedef {object} Headline Each sentence that is said, by the end of its message's name.
 * @property {number} expected
 * @property {[string, number][]} parts in strokes, which add up to the score
 * @property {{name: string, move: number, label: string}} worst
 */

const LABELS = /** @type {const} */ (["fine", "inaccuracy", "mistake", "blunder"]);

/** @param {View} view @param {readonly string[]} moves */
const asGiven = (view, moves) => lineOf(view, { moves, win: 0, strokes: 0 });

/** @param {View} view @param {{slots: number[], length: number, win: number, strokes: number}} line */
const weighed = (view, line) => ({ ...line, moves: movesOf(view, line) });

/** @param {Kernel} kernel @param {View} view @param {Allowance} allowance @param {string[]} played @param {boolean} isThorough */
function chooseRun(kernel, view, allowance, played, isThorough) {
  kernel.setView(view);
  kernel.write("allowance", allowance);
  kernel.write("trial", { given: asGiven(view, played), is_thorough: isThorough });
  kernel.run("choose_run");
}

/** @param {Kernel} kernel @param {View} view @param {string[]} moves a run, or the start of one */
function verdictOn(kernel, view, moves) {
  kernel.write("trial", { given: asGiven(view, moves) });
  kernel.run("judge_run");
  const { played, best, label, ...verdict } = kernel.read("trial", "verdicts", 0);
  return {
    ...verdict,
    played: weighed(view, played),
    best: weighed(view, best),
    label: LABELS[label],
  };
}

/**
 * @param {Kernel} kernel
 * @param {OddsQuestion & {start: number, played: string[], turned: string[]}} question the view is the run's start
 * @returns {Generator<undefined, Step>}
 */
export function* judge(kernel, question) {
  const { view, start, played, turned } = question;
  chooseRun(kernel, view, yield* allowanceFor(kernel, question), played, start === 0);
  const verdict = verdictOn(kernel, view, played);
  const { win, strokes } = kernel.read("trial");
  const why = verdict.is_coachs ? null : reasonFor(kernel, view, verdict.best, verdict.played);
  const luck = turnsAfter(kernel, { view, played, turned, depth: verdict.played.depth });
  const { cost, turns } = yield* allowForStep(
    kernel,
    { ...question, best: why ? [...why.shared, ...why.run] : played },
    { win_chance: verdict.played.win, cost: verdict.cost, turns: luck },
  );
  const decision = {
    move: start + (why?.shared.length ?? 0) + 1,
    played: why?.rival ?? played,
    best: why?.run ?? played,
    cost,
    win_cost: verdict.win_cost,
    label: verdict.label,
    is_as_good: Boolean(verdict.is_as_good),
    reason: why && !verdict.is_as_good ? { ...why, cost: { ...why.cost, strokes: cost } } : null,
  };
  const end = start + played.length;
  return {
    start,
    end,
    expected_strokes: 1 + view.draws + strokes,
    win_chance: win,
    decision: verdict.is_forced ? null : decision,
    turns: turns.map((turn) => ({ ...turn, move: end })),
  };
}

/**
 * As `judge`, for a run after which no card is known. The reason is null if the run is the coach's.
 * @param {Kernel} kernel @param {OddsQuestion & {played: string[]}} question
 * @returns {Generator<undefined, {isAsGood: boolean, reason: Reason | null}>}
 */
export function* tryRun(kernel, question) {
  const { view, played } = question;
  chooseRun(kernel, view, yield* allowanceFor(kernel, question), played, true);
  const verdict = verdictOn(kernel, view, played);
  const reason = verdict.is_coachs ? null : reasonFor(kernel, view, verdict.best, verdict.played);
  return { isAsGood: Boolean(verdict.is_as_good), reason };
}

/**
 * The tutor's word on each next move of a run that is begun: a way to finish the run from there
 * with no blunder, or else why there is none. Nothing, if the run is a blunder already.
 * @param {Kernel} kernel
 * @param {OddsQuestion & {played: string[], legal: string[]}} question the view is the run's start
 * @returns {Generator<undefined, {safe: string[][], warnings: Record<string, Reason>} | null>}
 */
export function* check(kernel, question) {
  const { view, played, legal } = question;
  chooseRun(kernel, view, yield* allowanceFor(kernel, question), [], true);
  const sofar = verdictOn(kernel, view, played);
  if (sofar.label === "blunder") return null;
  /** As far behind the coach's run as each was found to be. @param {typeof sofar} verdict */
  const onOneScale = ({ played: { moves }, cost, win_cost }) => ({
    moves,
    win: sofar.best.win - win_cost,
    strokes: sofar.best.strokes + cost,
  });
  const safe = [sofar.played.moves];
  /** @type {Record<string, Reason>} */
  const warnings = {};
  for (const move of legal.filter((each) => each !== safe[0][played.length])) {
    const verdict = verdictOn(kernel, view, [...played, move]);
    if (verdict.label !== "blunder") safe.push(verdict.played.moves);
    else warnings[move] = reasonFor(kernel, view, onOneScale(sofar), onOneScale(verdict));
  }
  return { safe, warnings };
}

/**
 * @param {Kernel} kernel @param {{steps: Step[], strokes: number, lost_at: number | null}} game
 * @returns {Generator<undefined, Headline>}
 */
export function* sumUp(kernel, { steps, strokes, lost_at }) {
  yield;
  const decisions = steps.flatMap(({ decision, end }) =>
    decision
      ? { end, move: decision.move, cost: decision.cost, label: LABELS.indexOf(decision.label) }
      : [],
  );
  kernel.write("ledger", {
    ...{ decisions, count: decisions.length, strokes, lost_at: lost_at ?? 0 },
    expected_strokes: steps[0]?.expected_strokes ?? strokes,
    luck: steps.flatMap(({ turns }) => turns).reduce((sum, { luck }) => sum + luck, 0),
  });
  kernel.run("sum_up");
  const { expected, label, parts, mistakes } = kernel.read("headline");
  const said = (/** @type {Record<string, number>} */ group) =>
    Object.entries(group).filter(([, value]) => value);
  const [[name, move]] = said(mistakes);
  return {
    expected: expected / 10,
    parts: said(parts).map(([part, tenths]) => [part, tenths / 10]),
    worst: { name, move, label: LABELS[label] },
  };
}
