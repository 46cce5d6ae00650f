/** The table of an attempt, and what each step of its log does to it. It mirrors `record/table.py`. */
import { gameNamed } from "../rules/catalogue.js";
import { Position, rulesOf } from "../rules/position.js";
import { words } from "./items.js";

/** @import { Attempt, Heading, Table } from "./items.js" */
/**
 * @typedef {{counts: boolean, coached: boolean, puzzle: boolean}} Terms what a game allows
 * @typedef {Pick<Heading, "game" | "strict" | "deal" | "source">} Dealt
 * @typedef {{attempt: Attempt, action: string, at: number, ends: boolean, before: Table, after: Table}} Step
 */

export const MOST_RESTARTS = 20;
/** After a move that ends its line. */
export const END = ",end";
const ONLY_MOVES = /^(?:[^+]\w|draw),\S+(?:(?: clock,\S+)* (?:[^+]\w|draw),\S+)+$/;
const POSITIONS_REMEMBERED = 2000;

/** @param {Pick<Heading, "game" | "source">} heading @returns {Terms} */
export const termsOf = ({ source, game }) => ({
  counts: source !== "ace" && source !== "practice",
  coached: source !== "ace" && gameNamed(game).coached,
  puzzle: source === "ace",
});

/** @type {Map<string, Position>} */
const positions = new Map();

/** Recursive, so that a game in progress costs one move at a time. @param {Dealt & {moves?: string}} dealt @returns {Position} */
export function positionOf(dealt, moves = dealt.moves ?? "") {
  const { game, strict, deal, source } = dealt;
  const key = `${game} ${strict} ${source === "ace"} ${deal} ${moves}`;
  const known = positions.get(key);
  if (known) return known;
  const cut = moves.lastIndexOf(" ");
  const position = moves
    ? positionOf(dealt, moves.slice(0, Math.max(0, cut))).play(moves.slice(cut + 1))
    : Position.start(rulesOf(gameNamed(game), strict, source === "ace"), deal);
  if (positions.size > POSITIONS_REMEMBERED) positions.clear();
  positions.set(key, position);
  return position;
}

/** @param {Dealt} dealt @param {string} moves */
export const isOver = (dealt, moves) => positionOf(dealt, moves).view.status !== "playing";

/** @param {string} moves @param {number} count */
export const firstOf = (moves, count) => words(moves).slice(0, count).join(" ");

/** @param {string} moves @param {string} beginning */
export const beginsWith = (moves, beginning) =>
  !beginning || `${moves} `.startsWith(`${beginning} `);

/** The same for tables that differ only by their clocks. @param {Table} table */
export const tableOf = ({ moves, undone, restarted }) =>
  [moves, undone, ...restarted.map((line) => line.moves)].join();

/** @param {{moves: string, given: number}} table */
export const canRestart = ({ moves, given }) =>
  given ? words(moves).length > given : moves !== "";
/** @param {Pick<Table, "moves" | "restarted"> & {given: number}} table */
export const canUndo = (table) => canRestart(table) || table.restarted.length > 0;

/** Whether it leaves the cards alone. @param {string} action */
export const isAside = (action) => action === "clock" || action === "give-up" || action[0] === "+";

/** The card or draw that an action plays, if it plays one. @param {Table} table @param {string} action */
export function moveOf({ undone }, action) {
  const move = action === "redo" ? words(undone)[0] : action;
  return move === "draw" || (move?.length === 2 && move[0] !== "+") ? move : null;
}

/** The code of the rule that forbids an action, if one does. @param {Heading} heading @param {Table} table @param {string} action */
export function faultOf(heading, table, action) {
  const { given } = heading;
  if (action === "give-up")
    return termsOf(heading).counts && !isOver(heading, table.moves) ? null : "not-under-way";
  if (isAside(action) || action === "restart" || action === "resume") return null;
  if (action === "undo") return canUndo({ ...table, given }) ? null : "nothing-to-undo";
  if (action === "redo") return table.undone ? null : "nothing-to-redo";
  if (!action.startsWith("back-")) return positionOf(heading, table.moves).view.refusal(action);
  const kept = keptBy(action);
  return given <= kept && kept < words(table.moves).length ? null : "nothing-to-undo";
}

/** @param {string} action */
const keptBy = (action) => Number(action.slice("back-".length));

/** @param {Table} table @param {number} given @param {string} action one with no fault @param {number} elapsed_ms @returns {Table} */
export function tableAfter(table, given, action, elapsed_ms) {
  const { moves, undone, restarted } = table;
  const move = moveOf(table, action);
  if (move) {
    const later = undone && beginsWith(undone, move) ? restOf(undone) : "";
    return { moves: moves ? `${moves} ${move}` : move, undone: later, elapsed_ms, restarted };
  }
  const [timed, made] = [{ ...table, elapsed_ms }, words(moves).length];
  if (action === "redo") return restartedFrom(timed, given, restOf(undone));
  if (action === "restart" && made > given) return restartedFrom(timed, given, "");
  if (action === "undo") return made > given ? rewound(timed, made - 1) : restartUndone(timed);
  return action.startsWith("back-") ? rewound(timed, keptBy(action)) : timed;
}

/** @param {string} undone */
const restOf = (undone) => words(undone).slice(1).join(" ");

/** @param {Table} table @param {number} kept @returns {Table} */
const rewound = (table, kept) => ({
  ...table,
  moves: firstOf(table.moves, kept),
  undone: [...words(table.moves).slice(kept), ...words(table.undone)].join(" "),
});

/** @param {Table} table @param {number} given @param {string} undone @returns {Table} */
const restartedFrom = ({ moves, elapsed_ms, restarted }, given, undone) => ({
  moves: firstOf(moves, given),
  undone,
  elapsed_ms: 0,
  restarted: [...restarted, { moves, elapsed_ms }].slice(-MOST_RESTARTS),
});

/** @param {Table} table @returns {Table} */
const restartUndone = ({ undone, restarted }) => ({
  ...restarted[restarted.length - 1],
  undone: `restart ${undone}`.trim(),
  restarted: restarted.slice(0, -1),
});

/** The log, read without a look at the cards. @param {Attempt} attempt @returns {Step[]} */
export function stepsOf(attempt) {
  let after = attempt.start;
  return words(attempt.log).map((step) => {
    const [[action, when, clock, end], before] = [step.split(","), after];
    after = tableAfter(before, attempt.given, action, Number(clock));
    return { attempt, action, at: attempt.at + Number(when), ends: Boolean(end), before, after };
  });
}

/**
 * Of nothing but moves, one that comes to the same in a single step. When each card turned up is
 * lost, which only another attempt could care about. It lets Statistics skip most steps.
 * @param {Attempt} attempt @returns {Attempt}
 */
export function abridged(attempt) {
  const { start, log } = attempt;
  const cut = log.lastIndexOf(" ");
  if (cut < 0 || start.moves || start.undone || start.restarted.length || !ONLY_MOVES.test(log))
    return attempt;
  const began = Number.parseInt(log.slice(log.indexOf(",") + 1), 10);
  const [action, when, ...rest] = log.slice(cut + 1).split(",");
  const moves = log.slice(0, cut).replace(/,\S+/g, "").replaceAll(" clock", "");
  const last = [action, Number(when) - began, ...rest].join();
  return { ...attempt, at: attempt.at + began, start: { ...start, moves }, log: last };
}

/** @param {Attempt} attempt */
export const lastTableOf = (attempt) => stepsOf(attempt).at(-1)?.after ?? attempt.start;
