/** A player's statistics and handicap, from the summaries of all their games. */

/** @import { GameSummary } from "./summary.js" */
/**
 * @typedef {ReturnType<typeof sumsOf>} Sums
 * @typedef {ReturnType<typeof statistics>} Statistics
 */

const HANDICAP_GAMES = 20;
const TREND = 50;
const COSTED_GAMES = 100;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
const least = (values) => (values.length ? values.reduce((a, b) => Math.min(a, b)) : null);

/** Those that count, in the order of their endings. @param {GameSummary[]} games */
export const endedOf = (games) =>
  games
    .filter(({ terms, ended_at }) => terms.counts && ended_at !== null)
    .sort(
      (one, other) =>
        Number(one.ended_at) - Number(other.ended_at) ||
        Number(one.started_at) - Number(other.started_at) ||
        (one.id < other.id ? -1 : 1),
    );

/** @param {GameSummary[]} games */
const ratingsOf = (games) =>
  games.flatMap(({ rating, result }) => (rating && result.strokes ? [rating] : []));

/** @param {GameSummary[]} ended */
function sumsOf(ended) {
  const [strokes, overPar, times] = /** @type {number[][]} */ ([[], [], []]);
  let [won, winStreak, best_streak, longest_run] = [0, 0, 0, 0];
  for (const { result, par } of ended) {
    const isWon = result.outcome === "won";
    won += Number(isWon);
    winStreak = isWon ? winStreak + 1 : 0;
    best_streak = Math.max(best_streak, winStreak);
    longest_run = Math.max(longest_run, result.longest_run);
    if (isWon && result.elapsed_ms) times.push(result.elapsed_ms);
    if (result.strokes) strokes.push(result.strokes);
    if (result.strokes && par) overPar.push(result.strokes - par);
  }
  return {
    ...{ played: ended.length, won, streak: winStreak, best_streak, longest_run },
    ...{ finished: strokes.length, strokes: sum(strokes), best_strokes: least(strokes) },
    ...{ with_par: overPar.length, over_par: sum(overPar), trend: overPar.slice(-TREND) },
    best_time_ms: least(times),
  };
}

/** After each recent review, the present one last. @param {GameSummary[]} unassisted */
function handicapsOf(unassisted) {
  const skills = ratingsOf(unassisted)
    .slice(-TREND - HANDICAP_GAMES)
    .map(({ skill }) => skill);
  const windows = skills.map((_, at) => skills.slice(0, at + 1).slice(-HANDICAP_GAMES));
  return windows.slice(-TREND).map((window) => sum(window) / window.length);
}

/** Strokes a game that each lesson's idea has cost in recent reviews, the dearest first. @param {GameSummary[]} all @returns {Record<string, number>} */
export function strategyCosts(all) {
  const ratings = ratingsOf(endedOf(all.filter(({ rating }) => rating))).slice(-COSTED_GAMES);
  /** @type {Map<string, number>} */
  const costs = new Map();
  for (const [strategy, cost] of ratings.flatMap((rating) => Object.entries(rating.costs)))
    costs.set(strategy, (costs.get(strategy) ?? 0) + cost / ratings.length);
  const dear = [...costs].filter(([, cost]) => cost > 0);
  return Object.fromEntries(dear.sort(([, one], [, other]) => other - one));
}

/** @param {GameSummary[]} all @param {{game: string, strict: boolean}} rule */
export function statistics(all, { game, strict }) {
  const ofRule = all.filter((each) => each.game === game && each.strict === strict);
  const ended = endedOf(ofRule);
  const unassisted = ended.filter(({ result }) => !result.assisted);
  return {
    unassisted: sumsOf(unassisted),
    assisted: sumsOf(ended.filter(({ result }) => result.assisted)),
    unfinished: ofRule.filter(({ can_give_up }) => can_give_up).length,
    handicaps: handicapsOf(unassisted),
    strategy_costs: strategyCosts(all),
  };
}
