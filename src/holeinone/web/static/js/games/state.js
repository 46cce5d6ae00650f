/** What a stored game comes to, in the shapes that the server's routes give. */
import { gameNamed } from "../backend/catalogue.js";
import { runLengths } from "../rules/position.js";
import * as records from "./record.js";

/** @import { GameState, GameSummary, Occasion, Result, StoredGame } from "../backend/schema.js" */

export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);
const KNOWN_WINNABLE = ["winnable", ...GRADES, "daily", "past-daily", "round", "ace"];

/** @param {StoredGame} record */
export const isDaily = ({ source }) => source === "daily" || source === "past-daily";

/** @param {StoredGame} record @returns {Result} */
export function resultOf(record, attempt = 0) {
  const { moves, elapsed_ms } = attempt
    ? records.attemptsOf(record)[attempt]
    : (record.ending ?? record);
  const runs = runLengths(records.words(moves));
  const left = runs.reduce((cards, run) => cards - run, gameNamed(record.game).slots.length);
  const assisted = attempt > 0 || records.isAssisted(record);
  const details = { left, longest_run: Math.max(...runs), assisted, elapsed_ms };
  if (!attempt && !record.ending) return { outcome: "playing", strokes: null, ...details };
  const isLeft = attempt
    ? records.positionOf(record, moves).view.status === "playing"
    : record.ending?.abandoned;
  if (isLeft) return { outcome: "abandoned", strokes: null, ...details };
  const strokes = runs.length + left;
  const isWon = records.termsOf(record).puzzle ? strokes === 1 : left === 0;
  return { outcome: isWon ? "won" : "lost", strokes, ...details };
}

/** @param {StoredGame} record @returns {Occasion} */
function occasionOf(record) {
  const { source, occasion, spare } = record;
  const none = { grade: null, day: null, late: false, round: null, hole: null, holes: null, spare };
  if (isDaily(record)) return { ...none, kind: "daily", day: occasion, late: source !== "daily" };
  if (source === "ace" || source === "practice") return { ...none, kind: source };
  if (source !== "round")
    return { ...none, kind: "deal", grade: GRADES.find((grade) => grade === source) ?? null };
  const [round, hole] = occasion.split("/");
  return {
    ...none,
    kind: "hole",
    round,
    hole: Number(hole),
    holes: Number(round.split(".").at(-2)),
  };
}

/** @param {StoredGame} record @returns {GameSummary} */
export function summaryOf(record) {
  const { id, revision, game, strict, deal, source, par, started_at } = record;
  return {
    ...{ id, revision, game, strict, deal, source, par, started_at },
    played_as: occasionOf(record),
    terms: records.termsOf(record),
    result: resultOf(record),
    other_attempts: records
      .attemptsOf(record)
      .slice(1)
      .map((_, at) => resultOf(record, at + 1)),
    can_give_up: records.canGiveUp(record),
  };
}

/** @param {StoredGame} record @returns {GameState} */
export function stateOf(record) {
  const { occasion, given, elapsed_ms, ending } = record;
  const attempt = records.attemptsOf(record).findIndex(({ moves }) => moves === record.moves);
  return {
    ...summaryOf(record),
    ...{ occasion, given, elapsed_ms },
    known_winnable: KNOWN_WINNABLE.includes(record.source),
    frame: records.positionOf(record).frame(),
    can_undo: records.canUndo(record),
    can_redo: record.undone !== "",
    can_restart: records.canRestart(record),
    assisted: records.isAssisted(record),
    ended: ending !== null,
    attempt: ending && attempt >= 0 ? attempt : null,
  };
}
