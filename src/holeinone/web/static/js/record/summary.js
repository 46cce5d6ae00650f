/** What a game comes to, with no cards in it. */
import { gameNamed } from "../backend/catalogue.js";
import { runLengths } from "../rules/position.js";
import { attemptsOf, canGiveUp, isAssisted } from "./games.js";
import { words } from "./items.js";
import { isOver, termsOf } from "./table.js";

/** @import { PlayedGame } from "./games.js" */
/**
 * @typedef {"won" | "lost" | "abandoned" | "playing"} Outcome
 *
 * @typedef {object} Result
 * @property {Outcome} outcome
 * @property {number | null} strokes only of a line that was played to its end
 * @property {number} left
 * @property {number} longest_run
 * @property {boolean} assisted
 * @property {number} elapsed_ms
 *
 * @typedef {object} Occasion
 * @property {"deal" | "daily" | "hole" | "ace" | "practice"} kind
 * @property {typeof GRADES[number] | null} grade
 * @property {string | null} day
 * @property {boolean} late
 * @property {string | null} round
 * @property {number | null} hole
 * @property {number | null} holes
 * @property {boolean} spare another game holds its day or its hole
 *
 * @typedef {ReturnType<typeof summaryOf>} GameSummary
 */

/** Raise it when a summary, or what counts, changes: those that are cached are then made again. */
export const SUMMARY_VERSION = 1;
export const GRADES = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {{source: string}} game */
export const isDaily = ({ source }) => source === "daily" || source === "past-daily";

/** @param {PlayedGame} game @returns {Result} */
export function resultOf(game, attempt = 0) {
  const { moves, elapsed_ms } = attemptsOf(game)[attempt];
  const runs = runLengths(words(moves));
  const left = runs.reduce((cards, run) => cards - run, gameNamed(game.game).slots.length);
  const assisted = attempt > 0 || isAssisted(game);
  const details = { left, longest_run: Math.max(...runs), assisted, elapsed_ms };
  if (!attempt && !game.ending) return { outcome: "playing", strokes: null, ...details };
  if (attempt ? !isOver(game, moves) : game.ending?.abandoned)
    return { outcome: "abandoned", strokes: null, ...details };
  const strokes = runs.length + left;
  const isWon = termsOf(game).puzzle ? strokes === 1 : left === 0;
  return { outcome: isWon ? "won" : "lost", strokes, ...details };
}

/** @param {PlayedGame} game @returns {Occasion} */
function occasionOf(game) {
  const { source, occasion, spare } = game;
  const none = { grade: null, day: null, late: false, round: null, hole: null, holes: null, spare };
  if (isDaily(game)) return { ...none, kind: "daily", day: occasion, late: source !== "daily" };
  if (source === "ace" || source === "practice") return { ...none, kind: source };
  if (source !== "round")
    return { ...none, kind: "deal", grade: GRADES.find((grade) => grade === source) ?? null };
  const [round, hole] = occasion.split("/");
  const holes = Number(round.split(".").at(-2));
  return { ...none, kind: "hole", round, hole: Number(hole), holes };
}

/** @param {PlayedGame} played */
export function summaryOf(played) {
  const { id, game, strict, deal, source, occasion, par, coach, known_winnable } = played;
  const { started_at, played_at, assists, rating, passed } = played;
  return {
    ...{ id, game, strict, deal, source, occasion, par, coach, known_winnable },
    ...{ started_at, played_at, assists, rating, passed },
    ended_at: played.ending?.at ?? null,
    played_as: occasionOf(played),
    terms: termsOf(played),
    result: resultOf(played),
    other_attempts: played.others.map((_, at) => resultOf(played, at + 1)),
    can_give_up: canGiveUp(played),
  };
}
