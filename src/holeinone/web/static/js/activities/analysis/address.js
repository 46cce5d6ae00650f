/** The address of an analysis board. */
import { gameNamed } from "../../rules/catalogue.js";
import { writeSighting } from "../../rules/seen-line.js";

/** @import { Frame } from "../../rules/position.js" */
/** @import { Address } from "../../navigation/router.js" */

/**
 * The move comes before the line, so that a link which is cut short is known to be.
 * @param {{game: string, strict: boolean, known_winnable?: boolean}} rule @param {Frame[]} frames @param {number} at
 * @returns {Address}
 */
export function analysisAddress({ game, strict, known_winnable }, frames, at = frames.length - 1) {
  const { table, line } = writeSighting(gameNamed(game).slots.length, frames);
  return {
    game,
    ...(strict && { strict: "1" }),
    ...(known_winnable && { winnable: "1" }),
    move: String(at),
    analysis: table,
    ...(line && { line }),
  };
}
