/** A stored game, and what each entry of its journal does to it. It mirrors `club/record.py`. */
import { gameNamed } from "../backend/catalogue.js";
import { Position, rulesOf } from "../rules/position.js";

/** @import { JournalEntry, StoredEnding, StoredGame, StoredLine, Terms } from "../backend/schema.js" */

const MOST_LINES = 20;
const POSITIONS_REMEMBERED = 2000;

/** @param {string} line */
export const words = (line) => (line ? line.split(" ") : []);

/** @param {StoredGame} record @returns {Terms} */
export const termsOf = ({ source, game }) => ({
  counts: source !== "ace" && source !== "practice",
  coached: source !== "ace" && gameNamed(game).coached,
  puzzle: source === "ace",
});

/** @type {Map<string, Position>} */
const positions = new Map();

/** Recursive, so that a game in progress costs one move at a time. @param {StoredGame} record @returns {Position} */
export function positionOf(record, moves = record.moves) {
  const { game, strict, deal } = record;
  const { puzzle } = termsOf(record);
  const [key, cut] = [[game, strict, puzzle, deal, moves].join(), moves.lastIndexOf(" ")];
  const position =
    positions.get(key) ??
    (moves
      ? positionOf(record, moves.slice(0, Math.max(0, cut))).play(moves.slice(cut + 1))
      : Position.start(rulesOf(gameNamed(game), strict, puzzle), deal));
  if (positions.size > POSITIONS_REMEMBERED) positions.clear();
  positions.set(key, position);
  return position;
}

/** @param {StoredLine} line @returns {StoredLine} */
const lineOf = ({ moves, elapsed_ms }) => ({ moves, elapsed_ms });

/** All that the next action depends on. @param {StoredGame} record */
export const tableOf = ({ moves, undone, restarted }) =>
  [moves, undone, ...restarted.map((line) => line.moves)].join();

/** @param {StoredGame} record */
export const isAssisted = ({ ending, assists, restarted }) =>
  ending ? ending.assisted : assists.length + restarted.length > 0;
/** @param {StoredGame} record */
export const canRestart = ({ moves, given }) => words(moves).length > given;
/** @param {StoredGame} record */
export const canUndo = (record) => canRestart(record) || record.restarted.length > 0;
/** @param {StoredGame} record */
export const canGiveUp = (record) =>
  termsOf(record).counts && record.started_at !== null && !record.ending;

/** The line that counts, or will once it ends, and then the others. @param {StoredGame} record */
export function attemptsOf(record) {
  const { ending, moves } = record;
  if (!ending) return [lineOf(record), ...record.others];
  const isAnotherEnd = moves !== ending.moves && positionOf(record).view.status !== "playing";
  return [lineOf(ending), ...(isAnotherEnd ? keeping(record, lineOf(record)) : record).others];
}

/** The code of what forbids an entry, if anything does. @param {StoredGame} record @param {JournalEntry} entry */
export function refusalOf(record, { action, moves }) {
  switch (action) {
    case "open":
    case "clock":
    case "assist":
    case "restart":
      return null;
    case "give-up":
      return record.ending || canGiveUp(record) ? null : "not-under-way";
    case "undo":
      return canUndo(record) ? null : "nothing-to-undo";
    case "redo":
      return record.undone ? null : "nothing-to-redo";
    case "rewind":
      return record.given <= Number(moves) && Number(moves) < words(record.moves).length
        ? null
        : "nothing-to-undo";
    default:
      return positionOf(record).view.refusal(action);
  }
}

/** @param {StoredGame} record @param {JournalEntry} entry one that is not refused @returns {StoredGame} */
export function afterEntry(record, entry) {
  const { action, at } = entry;
  if (action === "assist") return assistedBy(record, entry.assist ?? "hint");
  if (action === "clock") return timed(record, entry);
  const opened = { ...record, opened_at: Math.max(record.opened_at, at) };
  if (action === "open") return opened;
  const now = timed(dated(opened, entry), entry);
  const [next, ...later] = words(now.undone);
  switch (action) {
    case "give-up":
      return now.ending ? now : { ...now, ending: endingOf(now, at, isAssisted(now), true) };
    case "rewind":
      return rewound(now, entry.moves ?? 0);
    case "undo":
      return canRestart(now) ? rewound(now, words(now.moves).length - 1) : restartUndone(now);
    case "restart":
      return canRestart(now) ? restarted(now, []) : now;
    case "redo":
      return next === "restart" ? restarted(now, later) : played(now, next, at);
    default:
      return played(now, action, at);
  }
}

/** @param {StoredGame} record @param {string} assist @returns {StoredGame} */
const assistedBy = (record, assist) => ({
  ...record,
  assists: [...new Set([...record.assists, assist])].sort(),
});

/** A daily deal that lay untouched until its day was over is begun late. @param {StoredGame} record @param {JournalEntry} entry @returns {StoredGame} */
function dated(record, { today }) {
  const isLate = record.source === "daily" && !record.started_at && (today ?? "") > record.occasion;
  return isLate ? { ...record, source: "past-daily" } : record;
}

/** @param {StoredGame} record @param {JournalEntry} entry */
function timed(record, { elapsed_ms, at }) {
  if (record.started_at === null) return record;
  const possible = Math.trunc((at - record.dealt_at) * 1000);
  return { ...record, elapsed_ms: Math.max(record.elapsed_ms, Math.min(elapsed_ms, possible)) };
}

/** @param {StoredGame} record @param {number} at @param {boolean} assisted @param {boolean} abandoned @returns {StoredEnding} */
const endingOf = (record, at, assisted, abandoned) => ({
  ...lineOf(record),
  ...{ assisted, at, abandoned, arrived_at: null },
});

/** @param {StoredGame} record @param {StoredLine} line @returns {StoredGame} */
function keeping(record, line) {
  const known = [...record.others, record.ending ?? record];
  if (!line.moves || known.some(({ moves }) => moves === line.moves)) return record;
  return { ...record, others: [...record.others.slice(0, MOST_LINES - 1), line] };
}

/** @param {StoredGame} record */
function movedOn(record) {
  const moved = { ...record, revision: record.revision + 1, others: attemptsOf(record).slice(1) };
  // Once a game has ended, its review and best line have shown every card.
  return record.ending ? assistedBy(moved, "repeat") : moved;
}

/** @param {StoredGame} record @param {string} move @param {number} at @returns {StoredGame} */
function played(record, move, at) {
  const [next, ...later] = words(record.undone);
  const moved = {
    ...movedOn(record),
    moves: `${record.moves} ${move}`.trim(),
    undone: next === move ? later.join(" ") : "",
    started_at: record.started_at ?? at,
  };
  const after = record.restarted.length ? assistedBy(moved, "repeat") : moved;
  return positionOf(after).view.status === "playing" ? after : ended(after, at);
}

/** @param {StoredGame} record @param {number} at @returns {StoredGame} */
function ended(record, at) {
  const [first, ending] = [record.ending, endingOf(record, at, record.assists.length > 0, false)];
  if (!first) return { ...record, ending };
  const isAce = (/** @type {StoredLine} */ { moves }) =>
    positionOf(record, moves).view.strokes === 1;
  // A puzzle is solved however many tries it takes.
  const solves = termsOf(record).puzzle && isAce(ending) && !isAce(first);
  return solves ? keeping({ ...record, ending }, lineOf(first)) : record;
}

/** @param {StoredGame} record @param {number} length @returns {StoredGame} */
function rewound(record, length) {
  const moves = words(record.moves);
  const earlier = {
    ...movedOn(record),
    moves: moves.slice(0, length).join(" "),
    undone: [...moves.slice(length), ...words(record.undone)].join(" "),
    undos: record.undos + 1,
  };
  const knowsMore = positionOf(earlier).view.unseen.length > positionOf(record).view.unseen.length;
  return knowsMore ? assistedBy(earlier, "undo") : earlier;
}

/** @param {StoredGame} record @param {string[]} undone @returns {StoredGame} */
const restarted = (record, undone) => ({
  ...movedOn(record),
  restarted: [...record.restarted, lineOf(record)].slice(-MOST_LINES),
  moves: words(record.moves).slice(0, record.given).join(" "),
  undone: undone.join(" "),
  elapsed_ms: 0,
});

/** @param {StoredGame} record @returns {StoredGame} */
const restartUndone = (record) => ({
  ...movedOn(record),
  ...record.restarted[record.restarted.length - 1],
  restarted: record.restarted.slice(0, -1),
  undone: `restart ${record.undone}`.trim(),
});
