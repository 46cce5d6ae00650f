/** Whether a player is getting better, from what their choices have cost. */
import { endedOf } from "./statistics.js";
import { dayNumber } from "./training.js";

/** @import { GameSummary } from "./summary.js" */
/** @typedef {{at: number, skill: number, slips: number, costs: Record<string, number>}} Rated */
/** @typedef {{mean: number, low: number, high: number}} Interval */
/** @typedef {{recent: number, earlier: number, now: number, before: number}} Change games, and their mean costs */

/** A figure is the mean of so many games. */
export const RECENT = 20;
const [FEWEST, MOST_COMPARED] = [10, 120];
/** How many of the latest games are tried as "now". */
const SPLITS = [10, 15, 20, 30, 40, 60];
/** In standard errors. It allows for every split, and for a look after every game. */
const CONVINCING = 3.9;
/** A choice that costs more strokes than this is a slip. */
const SLIP = 0.02;

/** A few large mistakes rule a game's cost, so this shows a change much sooner. @param {number[]} costs of a game's choices */
export const shareOfSlips = (costs) =>
  costs.filter((cost) => cost > SLIP).length / (costs.length || 1);

/** @param {number[]} values */
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
function spreadOf(values) {
  const mean = meanOf(values);
  const squares = meanOf(values.map((value) => (value - mean) ** 2));
  return Math.sqrt((squares * values.length) / (values.length - 1));
}

/** Of 95%. @param {number[]} values two or more @returns {Interval} */
export function intervalOf(values) {
  // Student's t, to within a twentieth from three values up.
  const t = 1.96 + 2.4 / (values.length - 1) + 4.6 / (values.length - 1) ** 2;
  const [mean, reach] = [meanOf(values), (t * spreadOf(values)) / Math.sqrt(values.length)];
  return { mean, low: mean - reach, high: mean + reach };
}

/** Figures compare only within one game, one rule and one coach, and without help. @param {GameSummary[]} all @param {{game: string, strict: boolean}} rule @param {string} coach @returns {Rated[]} */
export const ratedGames = (all, { game, strict }, coach) =>
  endedOf(all.filter((each) => each.game === game && each.strict === strict)).flatMap(
    ({ rating, result, ended_at }) =>
      rating?.coach === coach && rating.slips !== undefined && !result.assisted
        ? {
            at: Number(ended_at) * 1000,
            skill: rating.skill,
            slips: rating.slips,
            costs: rating.costs,
          }
        : [],
  );

/** A filter for a list in order of time. @param {{at: number}} one @param {number} place @param {{at: number}[]} all */
export const isDaysLast = ({ at }, place, all) => dayNumber(at) !== dayNumber(all[place + 1]?.at);

/** As each day of play ended. @param {Rated[]} games @param {(game: Rated) => number} cost */
export const byDay = (games, cost) =>
  games.flatMap((game, place) => {
    const recent = games.slice(Math.max(0, place + 1 - RECENT), place + 1);
    const isShown = isDaysLast(game, place, games) && recent.length > 2;
    return isShown ? { at: game.at, ...intervalOf(recent.map(cost)) } : [];
  });

/** From 0 to 1, and level where they tie. @param {number[]} values */
function ranked(values) {
  const sorted = [...values].sort((one, other) => one - other);
  return values.map(
    (value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2 / values.length,
  );
}

/**
 * The clearest change, if a rank-sum test of the slips bears one out, and the cost has gone the same way.
 * @param {Pick<Rated, "skill" | "slips">[]} every game, the latest last @returns {Change | null}
 */
export function changeIn(every) {
  const games = every.slice(-MOST_COMPARED);
  const [costs, ranks] = [games.map(({ skill }) => skill), ranked(games.map(({ slips }) => slips))];
  const [clearest] = SPLITS.filter((recent) => costs.length - recent >= FEWEST)
    .map((recent) => {
      const earlier = costs.length - recent;
      const [before, now] = [costs.slice(0, earlier), costs.slice(earlier)].map(meanOf);
      const lead = meanOf(ranks.slice(0, earlier)) - meanOf(ranks.slice(earlier));
      const error = spreadOf(ranks) * Math.sqrt(1 / recent + 1 / earlier);
      return { recent, earlier, now, before, evidence: (Math.sign(before - now) * lead) / error };
    })
    .filter(({ evidence }) => evidence >= CONVINCING)
    .sort((one, other) => other.evidence - one.evidence);
  return clearest ?? null;
}

/** Before there is anything to compare. @param {unknown[]} games */
export const gamesToCompare = (games) => Math.max(0, 2 * FEWEST - games.length);

/** About how many more games would show that the slips had been halved. Null if none would. @param {Pick<Rated, "slips">[]} every */
export function gamesToTell(every) {
  const shares = every.slice(-MOST_COMPARED).map(({ slips }) => slips);
  const precision = (meanOf(shares) / 2 / (CONVINCING * spreadOf(shares))) ** 2;
  const tells = (/** @type {number} */ more) =>
    1 / more + 1 / Math.min(shares.length, MOST_COMPARED - more) <= precision;
  return SPLITS.find(tells) ?? null;
}
