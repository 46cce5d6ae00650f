/** What a game comes to, with no cards in it. */
import { GRADES, gameNamed } from "../rules/catalogue.js";
import { attemptsOf, canGiveUp, isAssisted } from "./games.js";
import { termsOf } from "./table.js";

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

/** @param {GameSummary} game */
export const isBegun = ({ started_at }) => started_at !== null;

/** @param {{source: string}} game */
export const isDaily = ({ source }) => source === "daily" || source === "past-daily";

/** @param {PlayedGame} game @returns {Result} */
export function resultOf(game, attempt = 0) {
  const { moves, elapsed_ms } = attemptsOf(game)[attempt];
  // A card is two letters and a space.
  const runs = moves.split("draw").map((run) => Math.floor((run.length + 1) / 3));
  const left = runs.reduce((cards, run) => cards - run, gameNamed(game.game).slots.length);
  const stop = stopOf(game, attempt);
  const strokes = stop ? null : runs.length + left;
  const outcome = stop ?? ((termsOf(game).puzzle ? strokes === 1 : left === 0) ? "won" : "lost");
  const assisted = attempt > 0 || isAssisted(game);
  return { outcome, strokes, left, longest_run: Math.max(...runs), assisted, elapsed_ms };
}

/** Why an attempt has not been played to its end. @param {PlayedGame} game @param {number} attempt */
function stopOf(game, attempt) {
  if (attempt) return game.others[attempt - 1].ends ? null : "abandoned";
  if (!game.ending) return "playing";
  return game.ending.abandoned ? "abandoned" : null;
}

/** @param {PlayedGame} game @returns {Occasion} */
function occasionOf(game) {
  const { source, occasion, spare } = game;
  const [round = null, hole = null] = source === "round" ? occasion.split("/") : [];
  const kind = source === "ace" || source === "practice" ? source : "deal";
  return {
    kind: isDaily(game) ? "daily" : round ? "hole" : kind,
    grade: GRADES.find((grade) => grade === source) ?? null,
    day: isDaily(game) ? occasion : null,
    late: source === "past-daily",
    round,
    hole: hole ? Number(hole) : null,
    holes: round ? Number(round.split(".").at(-2)) : null,
    spare,
  };
}

/** Field by field: objects that are made by spreading are many times slower to make and to sum. @param {PlayedGame} played */
export const summaryOf = (played) => ({
  id: played.id,
  game: played.game,
  strict: played.strict,
  deal: played.deal,
  source: played.source,
  occasion: played.occasion,
  par: played.par,
  coach: played.coach,
  known_winnable: played.known_winnable,
  started_at: played.started_at,
  played_at: played.played_at,
  assists: played.assists,
  rating: played.rating,
  passed: played.passed,
  ended_at: played.ending?.at ?? null,
  played_as: occasionOf(played),
  terms: termsOf(played),
  result: resultOf(played),
  other_attempts: played.others.map((_, at) => resultOf(played, at + 1)),
  can_give_up: canGiveUp(played),
});

/** Whether help would cost a day's deal or a hole its unassisted result. @param {GameSummary} game */
export const holdsPlace = ({ played_as: { day, hole, spare }, result }) =>
  Boolean(day || hole) && !spare && result.outcome === "playing" && !result.assisted;
