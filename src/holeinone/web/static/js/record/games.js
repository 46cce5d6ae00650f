/** What counts on one deal: the pure function of its items. It mirrors `record/games.py`. */
import { gameNamed } from "../rules/catalogue.js";
import { assistsOf } from "./assistance.js";
import { ofKind } from "./items.js";
import { storyOf } from "./story.js";
import { abridged, beginsWith, termsOf } from "./table.js";

/** @import { Attempt, Heading, Item, Line, Table, Verdict } from "./items.js" */
/** @import { Story } from "./story.js" */
/**
 * @typedef {Line & {at: number, assisted: boolean, abandoned: boolean, attempt: string}} Ending
 *
 * @typedef {object} Standing Its times are in seconds.
 * @property {string} id
 * @property {number | null} started_at the first move
 * @property {number} played_at the last thing that was done in it
 * @property {string[]} assists why it is assisted
 * @property {Ending | null} ending how it first ended, or stood when it was given up
 * @property {Story["others"]} others the attempts that do not count
 * @property {boolean} spare another game holds its day or its hole
 * @property {boolean} passed a practice position that has been played well
 * @property {number | null} coach the coach's strokes on the deal
 * @property {Verdict | null} rating
 *
 * @typedef {Heading & Table & Standing} PlayedGame
 */

const PLAYED_ONCE = ["daily", "past-daily", "round"];

/** Games of one family lay a deal's cards out alike. @param {{game: string}} one @param {{game: string}} other */
export const areKin = (one, other) => gameNamed(one.game).family === gameNamed(other.game).family;

/** @param {Item[]} shelf every item of one deal number @returns {PlayedGame[]} the earliest first */
export function gamesOf(shelf) {
  /** @type {Map<string, Attempt[]>} */
  const byGame = new Map();
  const attempts = ofKind("attempt", shelf);
  for (const attempt of attempts.length === 1 ? attempts.map(abridged) : attempts) {
    const { of, game, strict, given, source } = attempt;
    const key = `${of} ${game} ${strict} ${given} ${source === "ace"}`;
    byGame.set(key, [...(byGame.get(key) ?? []), attempt]);
  }
  const stories = [...byGame.values()].map(storyOf);
  const games = stories.map((story) => gameOf(story, stories, shelf));
  const claimants = games.filter(({ source }) => PLAYED_ONCE.includes(source)).sort(byClaim);
  for (const game of claimants)
    game.spare =
      game !== claimants.find((each) => each.game === game.game && each.occasion === game.occasion);
  return games;
}

/** @param {PlayedGame} one @param {PlayedGame} other */
function byClaim(one, other) {
  const rank = (/** @type {PlayedGame} */ { ending, started_at, source }) =>
    2 * (ending ? Number(ending.abandoned) : started_at === null ? 3 : 2) +
    Number(source === "past-daily");
  return rank(one) - rank(other) || Number(one.started_at) - Number(other.started_at);
}

/** @param {Story} story @param {Story[]} stories @param {Item[]} shelf @returns {PlayedGame} */
function gameOf(story, stories, shelf) {
  const { id, heading, attempts, steps, began, table, ending, others } = story;
  const { game, strict, deal, source, occasion, given, known_winnable } = heading;
  const family = stories.filter((other) => areKin(other.heading, heading));
  const helps = ofKind("help", shelf).filter((help) => areKin(help, heading));
  const assists = assistsOf(story, family, helps);
  const scoreOf = (/** @type {string} */ who) =>
    ofKind("score", shelf).find((s) => s.who === who && s.game === game && s.strict === strict)
      ?.strokes ?? null;
  const [rating = null] = ofKind("rating", shelf)
    .filter((each) => each.of === id && each.moves === ending?.after.moves)
    .sort(byCoach);
  return {
    id,
    game,
    strict,
    deal,
    source,
    occasion,
    given,
    known_winnable,
    others,
    moves: table.moves,
    undone: table.undone,
    restarted: table.restarted,
    elapsed_ms: table.elapsed_ms,
    par: attempts.find((attempt) => attempt.par)?.par ?? scoreOf("par"),
    coach: scoreOf("coach"),
    started_at: began < Infinity ? began / 1000 : null,
    played_at: (steps.at(-1) ?? heading).at / 1000,
    assists,
    ending: ending
      ? {
          moves: ending.after.moves,
          elapsed_ms: ending.after.elapsed_ms,
          at: ending.at / 1000,
          assisted: assists.length > 0,
          abandoned: !ending.ends,
          attempt: ending.attempt.id,
        }
      : null,
    spare: false,
    passed: ofKind("answer", shelf).some((answer) => answer.of === id && answer.passed),
    rating,
  };
}

/** The latest coach's first, and of those a whole one. @param {Verdict} one @param {Verdict} other */
const byCoach = (one, other) =>
  other.coach.length - one.coach.length ||
  Number(other.coach > one.coach) - Number(other.coach < one.coach) ||
  Number("luck" in other) - Number("luck" in one);

/** @param {PlayedGame} game */
export const isAssisted = ({ ending, assists, restarted }) =>
  ending ? ending.assisted : assists.length + restarted.length > 0;

/** Whether help would cost it something. @param {PlayedGame} game */
export const isAtStake = ({ ending, assists }) => !ending && !assists.length;

/** @param {PlayedGame} game */
export const canGiveUp = (game) => termsOf(game).counts && game.started_at !== null && !game.ending;

/** The line that counts, or will once it ends, and then the others. @param {PlayedGame} game @returns {Line[]} */
export function attemptsOf(game) {
  const { moves, elapsed_ms } = game.ending ?? game;
  return [{ moves, elapsed_ms }, ...game.others];
}

/**
 * The games that a replay would make assisted, or null if it shows only the player's own moves.
 * @param {PlayedGame[]} games of its deal @param {{game: string}} replay @param {string} moves
 */
export function spoiledBy(games, replay, moves) {
  const kin = games.filter((game) => areKin(game, replay));
  const atStake = kin.filter(isAtStake);
  const spoiled = atStake.filter((game) => !beginsWith(game.moves, moves));
  const isKnown = atStake.length ? !spoiled.length : kin.some((game) => game.started_at !== null);
  return isKnown || !moves ? null : atStake;
}
