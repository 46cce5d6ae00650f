/** The puzzles, and which to give a player next. `dealing/puzzles.py` describes their file. */
import { puzzleName } from "../record/training.js";
import { gameNamed } from "../rules/catalogue.js";
import { DECK } from "../rules/deck.js";
import { rulesOf } from "../rules/position.js";
import { numbersIn, RealDeck, stepsIn } from "../rules/real-deck.js";

/** @import { Step } from "../rules/real-deck.js" */
/** @typedef {[number, string, string, string, string, string, number, number]} Row */
/** @typedef {ReturnType<typeof puzzleIn>} Puzzle */
/** @typedef {ReturnType<typeof import("../record/training.js").puzzleRecord>} PuzzleRecord */

/** So many come first, and are of this rating. */
const [FIRST, EASY] = [10, 600];
/** In rating points: a puzzle lies a little below the player, and may stray this far. */
const [KINDNESS, STRAY, SAME_THEME] = [100, 150, 100];
const DAILY_RATINGS = [1100, 1600];

/** @param {Row} row */
export const puzzleIn = ([id, game, cards, steps, answers, theme, rating]) => ({
  ...{ id, name: puzzleName(id), game, cards, steps, answers, theme, rating },
});

/** @param {Puzzle} puzzle */
export const tableOf = ({ game, cards, steps }) =>
  new RealDeck(rulesOf(gameNamed(game), false, false), {
    cards: numbersIn(cards).map((card) => DECK[card] ?? null),
    steps: stepsIn(steps),
  });

/** In any order with the same effect. @param {Puzzle} puzzle @param {RealDeck} end after a whole run */
export function isAnswer({ steps, answers }, { told, missing }) {
  /** @param {Step[]} run */
  const effectOf = (run) => {
    const last = run[run.length - 1];
    const top = missing !== null && last !== "draw" && told.cards[last]?.[0];
    return `${[...run].sort()} ${top}`;
  };
  const played = effectOf(told.steps.slice(steps.length));
  return answers.split(" ").some((answer) => effectOf(stepsIn(answer)) === played);
}

/** From 0 to 1, and the same on every device. @param {number} id @param {number} turn */
function lot(id, turn) {
  let mixed = Math.imul(id, 0x9e3779b1) ^ Math.imul(turn + 1, 0x85ebca6b);
  for (const shift of [15, 13]) mixed = Math.imul(mixed ^ (mixed >>> shift), 0x2c1b3c6d);
  return (mixed >>> 0) / 2 ** 32;
}

/** @param {Puzzle[]} puzzles @param {(puzzle: Puzzle) => number} measure */
const least = (puzzles, measure) =>
  puzzles.reduce((best, puzzle) => (measure(puzzle) < measure(best) ? puzzle : best));

/** By lot, so that it stays the same when other puzzles are retired. @param {Puzzle[]} puzzles @param {number} day */
export const dailyPuzzle = (puzzles, day) =>
  least(
    puzzles.filter(({ rating }) => rating >= DAILY_RATINGS[0] && rating <= DAILY_RATINGS[1]),
    ({ id }) => lot(id, day),
  );

/**
 * A wish is dropped if no puzzle would be left.
 * @param {Puzzle[]} puzzles @param {PuzzleRecord} player
 * @param {{day: number, theme?: string, families: string[]}} wanted `families` are those that the player knows
 */
export function nextPuzzle(puzzles, { rating, answers }, { day, theme, families }) {
  const [answered, daily] = [new Set(answers.map(({ name }) => name)), dailyPuzzle(puzzles, day)];
  /** @type {((puzzle: Puzzle) => boolean)[]} */
  const wishes = [
    (puzzle) => puzzle.theme === theme,
    (puzzle) => !answered.has(puzzle.name) && puzzle !== daily,
    (puzzle) => families.includes(gameNamed(puzzle.game).family),
  ];
  const pool = wishes.reduce((some, fits) => (some.some(fits) ? some.filter(fits) : some), puzzles);
  const aim = answers.length < FIRST ? EASY + 20 * answers.length : rating - KINDNESS;
  const last = puzzles.find(({ name }) => name === answers.at(-1)?.name);
  const isSpent = pool.every(({ name }) => answered.has(name));
  return least(pool, (puzzle) => {
    if (isSpent) return Math.random();
    const stray = STRAY * lot(puzzle.id, -1 - answers.length);
    return (
      Math.abs(puzzle.rating - aim) + stray + SAME_THEME * Number(puzzle.theme === last?.theme)
    );
  });
}
