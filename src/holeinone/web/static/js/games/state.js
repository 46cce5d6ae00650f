/** A game as it stands on the table. */
import { attemptsOf, isAssisted } from "../record/games.js";
import { summaryOf } from "../record/summary.js";
import { canRestart, canUndo, positionOf } from "../record/table.js";

/**
 * @typedef {import("../record/summary.js").GameSummary} GameSummary
 * @typedef {import("../record/summary.js").Result} Result
 * @typedef {import("../record/summary.js").Occasion} Occasion
 * @typedef {GameSummary["terms"]} Terms
 * @typedef {ReturnType<typeof stateOf>} GameState
 */

/** @param {import("../record/games.js").PlayedGame} game */
export function stateOf(game) {
  const { given, elapsed_ms, ending } = game;
  const attempt = attemptsOf(game).findIndex(({ moves }) => moves === game.moves);
  return {
    ...summaryOf(game),
    /** Moves that came with the position, and cannot be undone. */
    given,
    elapsed_ms,
    frame: positionOf(game).frame(),
    can_undo: canUndo(game),
    can_redo: game.undone !== "",
    can_restart: canRestart(game),
    assisted: isAssisted(game),
    /** At least once: what is played now no longer counts. */
    ended: ending !== null,
    /** The attempt that stops at this position, if any. */
    attempt: ending && attempt >= 0 ? attempt : null,
  };
}
