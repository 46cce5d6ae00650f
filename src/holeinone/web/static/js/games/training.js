/** What there is to train on: a puzzle, or a mistake of the player's own. */
import * as routes from "../backend/routes.js";
import { strategyCosts } from "../record/statistics.js";
import { dayNumber, daysTraining, mistakeQueue, puzzleRecord } from "../record/training.js";
import { trained } from "../record/writing.js";
import { Refused } from "../refusal.js";
import { gameNamed } from "../rules/catalogue.js";
import { deck } from "../rules/deck.js";
import { disguised } from "../rules/disguise.js";
import { RealDeck } from "../rules/real-deck.js";
import { hasMessage } from "../text/i18n.js";
import { countedLine } from "./game-actions.js";
import { dailyPuzzle, nextPuzzle, puzzleIn, tableOf } from "./puzzles.js";
import { keep, record } from "./record-store.js";

/** @import { Puzzle } from "./puzzles.js" */
/** @typedef {{name: string, start: RealDeck, isWinnable: boolean, puzzle?: Puzzle}} Exercise */

/** One puzzle in so many is of any theme, since one theme alone is dull. */
const VARIETY = 3;

/** @type {Puzzle[] | undefined} */
let puzzles;

export async function everyPuzzle() {
  puzzles ??= (await routes.puzzles()).puzzles.map(puzzleIn);
  return puzzles;
}

export const ownPuzzles = () => puzzleRecord(record().shelf(0));
export const todaysTraining = () => daysTraining(record().summaries(), record().shelf(0));
export const todaysPuzzle = async () => dailyPuzzle(await everyPuzzle(), dayNumber(Date.now()));

/** The theme that has cost most in recent games, and its strokes a game. @param {import("../record/summary.js").GameSummary[]} games */
export const costliestTheme = (games = record().summaries()) =>
  Object.entries(strategyCosts(games)).find(([theme]) => hasMessage(`strategy.${theme}`));

/** @param {string} [theme] */
export async function puzzleToTry(theme) {
  const played = record()
    .summaries()
    .flatMap(({ game, terms, ended_at }) => (terms.counts && ended_at ? game : []));
  const families = [...new Set([...played, undefined])].map((game) => gameNamed(game).family);
  const wanted = { day: dayNumber(Date.now()), theme, families };
  return nextPuzzle(await everyPuzzle(), ownPuzzles(), wanted);
}

/** The name of what comes next in today's training, if anything does. */
export async function nextInTraining() {
  const { mistakes, puzzles } = todaysTraining();
  const theme = (puzzles + 1) % VARIETY ? costliestTheme()?.[0] : undefined;
  return mistakes[0]?.name ?? (puzzles ? (await puzzleToTry(theme)).name : null);
}

/** It holds only the cards that had been seen. @param {import("../record/training.js").Mistake} mistake @returns {Exercise} */
function mistakeExercise({ name, id, start, times }) {
  const { deal, known_winnable, moves, positions } = countedLine(id);
  if (!positions[start]?.view.legal.length) throw new Refused("link");
  const [{ view }, cards] = [positions[start], deck(deal)];
  const steps = moves.slice(0, start).map((move) => (move === "draw" ? move : cards.indexOf(move)));
  const asPlayed = new RealDeck(view.rules, { cards: positions[start].frame().cards, steps });
  return { name, start: disguised(asPlayed, times), isWinnable: known_winnable };
}

/** @param {string} name @returns {Promise<Exercise>} */
export async function exerciseNamed(name) {
  if (name.startsWith("mistake/")) {
    const queue = mistakeQueue(record().summaries(), record().shelf(0));
    const mistake = queue.find((each) => each.name === name);
    if (!mistake) throw new Refused("not-found");
    return mistakeExercise(mistake);
  }
  const puzzle = (await everyPuzzle()).find((each) => each.name === name);
  if (!puzzle) throw new Refused("no-puzzle");
  return { name, start: tableOf(puzzle), isWinnable: false, puzzle };
}

/** @param {Exercise} exercise @param {boolean} passed */
export function keepAnswer({ name, start, puzzle }, passed) {
  const answer = { game: start.rules.name, puzzle: name, passed, rating: puzzle?.rating ?? null };
  keep([trained(answer, record().shelf(0))]);
}
