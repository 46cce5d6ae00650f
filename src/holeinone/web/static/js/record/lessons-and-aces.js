/** How far a player has come in the lessons and the aces. */
import { isBegun } from "./summary.js";

/** @import { GameSummary } from "./summary.js" */

export const GUIDED_GAME = "lesson/first-game/0";

/** @template Grade @param {GameSummary[]} all @param {[number, Grade][]} puzzles */
export function aces(all, puzzles) {
  const tried = all.filter((game) => game.source === "ace" && isBegun(game));
  return puzzles.map(([deal, grade]) => {
    const tries = tried.filter((game) => game.deal === deal);
    return { deal, grade, solved: tries.some(hasWon), begun: tries.length > 0 };
  });
}

/** At any attempt. @param {GameSummary} game */
const hasWon = ({ result, other_attempts }) =>
  [result, ...other_attempts].some(({ outcome }) => outcome === "won");

/** `next` is the position to go on from. @param {GameSummary[]} all @param {string[]} ids of the lesson's positions */
export function lessonProgress(all, ids) {
  const tried = all.filter((game) => game.source === "practice" && ids.includes(game.occasion));
  const passed = ids.map((id) =>
    tried.some((game) => game.occasion === id && (id === GUIDED_GAME ? hasWon(game) : game.passed)),
  );
  return { passed, begun: tried.some(isBegun), next: Math.max(0, passed.indexOf(false)) };
}
