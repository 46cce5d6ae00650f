/** The attempts at one game, told as one story. It mirrors `record/story.py`. */
import { gameNamed } from "../rules/catalogue.js";
import { words } from "./items.js";
import { beginsWith, canUndo, isAside, moveOf, stepsOf, tableOf } from "./table.js";

/** @import { Attempt, Line, Table } from "./items.js" */
/** @import { Step } from "./table.js" */
/**
 * @typedef {object} Story
 * @property {string} id
 * @property {Attempt[]} attempts the earliest first
 * @property {Step[]} steps in order of time
 * @property {Attempt} heading the attempt that began it
 * @property {number} began Infinity, until the first move
 * @property {Table} table
 * @property {Step | undefined} ending
 * @property {(Line & {ends: boolean})[]} others the lines that do not count
 */

/** @param {Attempt[]} attempts the earliest first @returns {Story} */
export function storyOf(attempts) {
  const logs = attempts.map(stepsOf);
  const steps = logs.length > 1 ? logs.flat().sort((one, other) => one.at - other.at) : logs[0];
  const [first] = logs
    .map((log) => log.find(showsBegun))
    .filter((step) => step !== undefined)
    .sort((one, other) => beginningOf(one) - beginningOf(other));
  const tips = attempts.map((attempt, at) => logs[at].at(-1)?.after ?? attempt.start);
  const latest = steps.findLast(({ action }) => !isAside(action))?.attempt ?? attempts[0];
  const tip = tips[attempts.indexOf(latest)];
  const clocks = tips
    .filter((each) => each === tip || tableOf(each) === tableOf(tip))
    .map((t) => t.elapsed_ms);
  const table = { ...tip, elapsed_ms: Math.max(...clocks) };
  const ends = steps.filter(({ action, ends }) => ends || action === "give-up");
  const ending = ends.find(solvesPuzzle) ?? ends[0];
  const played = logs
    .map((log) => log.findLast(({ action }) => !isAside(action)))
    .filter((step) => step !== undefined);
  const left = played.filter((last) => !played.some(({ attempt }) => continues(attempt, last)));
  return {
    id: attempts[0].of,
    attempts,
    steps,
    table,
    ending,
    heading: first?.attempt ?? attempts[0],
    began: first ? beginningOf(first) : Infinity,
    others: othersOf(steps, left, table, ending?.after ?? table),
  };
}

/** @param {Step} step */
const isUnderWay = ({ attempt, before }) =>
  canUndo({ given: attempt.given, moves: before.moves, restarted: before.restarted });

/** @param {Step} step */
const showsBegun = (step) =>
  ["resume", "give-up"].includes(step.action) ||
  moveOf(step.before, step.action) ||
  isUnderWay(step);

/** An attempt that starts in the middle of a game is itself the sign that it had begun. @param {Step} step the first */
const beginningOf = (step) =>
  moveOf(step.before, step.action) && !isUnderWay(step) ? step.at : step.attempt.at;

/** A puzzle is solved however many tries it takes. @param {Step} step */
const solvesPuzzle = ({ attempt, after }) =>
  attempt.source === "ace" &&
  !after.moves.includes("draw") &&
  words(after.moves).length === gameNamed(attempt.game).slots.length;

/** @param {Attempt} later @param {Step} last of another attempt */
const continues = (later, { attempt, after }) =>
  later.at > attempt.at && later.start.moves === after.moves;

/**
 * Each line that ended, and each that was left on the way to nowhere else.
 * @param {Step[]} steps @param {Step[]} left the last of each attempt that nothing continues
 * @param {Table} table @param {Line} counted
 */
function othersOf(steps, left, table, counted) {
  const stops = steps.filter((step) => step.ends || left.includes(step));
  if (stops.every(({ after }) => after.moves === counted.moves)) return [];
  const known = [table, counted, ...stops.map(({ after }) => after)];
  const leadsOn = (/** @type {string} */ moves) =>
    moves === table.moves ||
    known.some((line) => line.moves !== moves && beginsWith(line.moves, moves));
  /** @type {Map<string, Story["others"][number]>} */
  const others = new Map();
  for (const { ends, after } of stops) {
    const { moves, elapsed_ms } = after;
    if (moves !== counted.moves && !others.has(moves) && (ends || !leadsOn(moves)))
      others.set(moves, { moves, elapsed_ms, ends });
  }
  return [...others.values()];
}
