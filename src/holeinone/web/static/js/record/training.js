/** The puzzle rating, the mistakes that are due and the day's training, from the record alone. */
import { rerated } from "./glicko.js";
import { ofKind } from "./items.js";
import { endedOf } from "./statistics.js";

/** @import { Answer, Item } from "./items.js" */
/** @import { GameSummary } from "./summary.js" */
/** @typedef {{name: string, id: string, start: number, due: number, times: number}} Mistake `due` is a day's number */

const BEGINNER = { rating: 1000, deviation: 250, volatility: 0.06 };
/** A puzzle's rating is an estimate. */
const PUZZLE_DEVIATION = 150;
/** Days until a mistake returns, by how often in a row it has been put right. Then it is learnt. */
const INTERVALS = [1, 3, 7, 16, 35];
/** Missed so often in a row, it rests for so many days, or it would open every day's training. */
const [TIRESOME, REST] = [3, 7];
/** At half a minute each. Some are always puzzles, however much is due. */
const [A_DAY, MOST_MISTAKES] = [10, 6];
const DAY_MS = 24 * 60 * 60 * 1000;

/** By the player's own calendar. @param {number} at */
export const dayNumber = (at) =>
  Math.floor((at - new Date(at).getTimezoneOffset() * 60_000) / DAY_MS);

/** @param {number} id */
export const puzzleName = (id) => `puzzle/${id}`;

/** By position, the earliest first. @param {Item[]} shelf of the items that name no deal */
function answersIn(shelf) {
  /** @type {Map<string, Answer[]>} */
  const answers = new Map();
  for (const each of ofKind("answer", shelf))
    answers.set(each.puzzle, [...(answers.get(each.puzzle) ?? []), each]);
  return answers;
}

/** Only the first answer to a puzzle is rated, each as a period of its own. @param {Item[]} shelf */
export function puzzleRecord(shelf) {
  let strength = BEGINNER;
  const answers = [...answersIn(shelf).values()].flatMap(([first]) => {
    if (first.rating === null) return [];
    const before = strength.rating;
    const bout = { rating: first.rating, deviation: PUZZLE_DEVIATION, score: Number(first.passed) };
    strength = rerated(strength, [bout]);
    const gain = Math.round(strength.rating) - Math.round(before);
    return { name: first.puzzle, at: first.at, passed: first.passed, gain, ...strength };
  });
  return { ...strength, answers };
}

/** An answer before it is due changes nothing. @param {number} made the day of the mistake @param {Answer[]} answers */
function schedule(made, answers) {
  let [due, inARow, misses, times] = [made + INTERVALS[0], 0, 0, 0];
  for (const { at, passed } of answers) {
    if (dayNumber(at) < due) continue;
    [inARow, misses, times] = [passed ? inARow + 1 : 0, passed ? 0 : misses + 1, times + 1];
    const needsRest = misses > 0 && misses % TIRESOME === 0;
    due = dayNumber(at) + (needsRest ? REST : (INTERVALS[inARow] ?? Infinity));
  }
  return { due, times };
}

/**
 * Those that are being learnt come first, and then the latest, so an old heap holds nothing up.
 * @param {GameSummary[]} all @param {Item[]} shelf @returns {Mistake[]}
 */
export function mistakeQueue(all, shelf) {
  const answers = answersIn(shelf);
  const underWay = new Set(all.flatMap((game) => (game.can_give_up ? game.deal : [])));
  const games = endedOf(all.filter(({ rating, deal }) => rating?.mistakes && !underWay.has(deal)));
  return games
    .reverse()
    .flatMap(({ id, rating, ended_at }) =>
      (rating?.mistakes ?? []).map((start) => {
        const [name, made] = [`mistake/${id}/${start}`, dayNumber(Number(ended_at) * 1000)];
        return { name, id, start, ...schedule(made, answers.get(name) ?? []) };
      }),
    )
    .filter(({ due }) => due < Infinity)
    .sort((one, other) => Number(other.times > 0) - Number(one.times > 0));
}

/** What is left of a day's training: first `mistakes`, then puzzles. @param {GameSummary[]} all @param {Item[]} shelf */
export function daysTraining(all, shelf, now = Date.now()) {
  const today = dayNumber(now);
  const answered = ofKind("answer", shelf).filter(({ at }) => dayNumber(at) === today);
  const names = [...new Set(answered.map(({ puzzle }) => puzzle))];
  const retried = names.filter((name) => name.startsWith("mistake/")).length;
  const due = mistakeQueue(all, shelf).filter((mistake) => mistake.due <= today);
  const mistakes = due.slice(0, Math.max(0, MOST_MISTAKES - retried));
  const puzzles = Math.max(0, A_DAY - mistakes.length - names.length);
  const done = A_DAY - mistakes.length - puzzles;
  const right = names
    .slice(0, done)
    .filter((name) => answered.find(({ puzzle }) => puzzle === name)?.passed).length;
  return { mistakes, puzzles, done, right, length: A_DAY };
}

/** The days with an answer, and how many mistakes have been put right. @param {Item[]} shelf */
export function effortIn(shelf) {
  const answers = ofKind("answer", shelf);
  const mended = answers.filter(({ puzzle, passed }) => passed && puzzle.startsWith("mistake/"));
  return {
    days: new Set(answers.map(({ at }) => dayNumber(at))).size,
    mended: new Set(mended.map(({ puzzle }) => puzzle)).size,
  };
}
