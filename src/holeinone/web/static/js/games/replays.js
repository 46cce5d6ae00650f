/** Lines of play to watch and share: the player's, a friend's, the best one and the coach's. */

import { think } from "../engine/engine.js";
import { spoiledBy } from "../record/games.js";
import { termsOf } from "../record/table.js";
import { helped } from "../record/writing.js";
import { Refused } from "../refusal.js";
import { catalogue } from "../rules/catalogue.js";
import { deck } from "../rules/deck.js";
import { codeOf, readCode } from "../rules/game-code.js";
import { gameOf, lineOf, noteHelp, studyLine } from "./game-actions.js";
import { keep, record } from "./record-store.js";
import { awaitNews } from "./sync.js";

/** @import { Reason } from "../engine/reason.js" */
/** @import { Frame, Position } from "../rules/position.js" */
/**
 * @typedef {object} Replay
 * @property {string} game
 * @property {boolean} strict
 * @property {number | null} deal
 * @property {boolean} known_winnable
 * @property {string} code
 * @property {Frame[]} frames one before the first move, and one after each
 * @property {Record<number, Reason>} reasons by the number of moves made before each
 */

/** @param {Position[]} positions @param {boolean} isFaceUp @param {boolean} known_winnable @returns {Replay & {deal: number}} */
function replayOf(positions, isFaceUp, known_winnable) {
  const [{ deal, view }] = positions;
  return {
    ...{ game: view.rules.name, strict: view.rules.strict, deal, known_winnable, reasons: {} },
    code: codeOf(positions, isFaceUp),
    frames: positions.map((position) => position.frame()),
  };
}

/** @param {string} id */
export function ownReplay(id, attempt = 0) {
  const { positions, known_winnable } = lineOf(id, attempt);
  return replayOf(positions, termsOf(gameOf(id)).puzzle, known_winnable);
}

/** Only once the game is over. @param {string} id @param {AbortSignal} signal */
export async function bestLine(id, signal) {
  const { game, strict, deal, positions, known_winnable } = studyLine(id);
  const { moves } = await think(
    "solve",
    { game, strict, cards: deck(deal), moves: [] },
    { signal },
  );
  return replayOf(positions[0].through(moves), termsOf(gameOf(id)).puzzle, known_winnable);
}

/** The coach plays the deal from its start. Before the game's end, that is help. @param {string} id @param {AbortSignal} signal @returns {Promise<Replay>} */
export async function coachLine(id, signal) {
  const { game, strict, deal, positions, known_winnable: winnable } = lineOf(id);
  const { coached, puzzle } = termsOf(gameOf(id));
  if (!coached) throw new Refused(puzzle ? "puzzle" : "no-coach");
  const question = { game, strict, rules: positions[0].view.rules, deal, winnable };
  const { moves, reasons } = await think("coachsGame", question, { signal });
  noteHelp(id, "coach");
  return { ...replayOf(positions[0].through(moves), false, winnable), reasons };
}

/** @param {string} code @param {boolean} known_winnable */
export function sharedDeal(code, known_winnable) {
  const [start] = readCode(code.normalize("NFKC"), catalogue.games)?.positions ?? [];
  const { name: game, strict } = start.view.rules;
  return { game, strict, deal: start.deal, known_winnable };
}

/**
 * Watching makes the player's games of that deal assisted.
 * @param {string} code @param {boolean} asksFirst refuses with `spoils` where that would cost something
 * @param {boolean} [isWinnable] as the link says
 */
export async function sharedReplay(code, asksFirst, isWinnable = false) {
  const read = readCode(code.normalize("NFKC"), catalogue.games);
  if (!read) throw new Refused("malformed");
  await awaitNews();
  const { deal, moves, view } = read.positions[read.positions.length - 1];
  const [{ name: game, strict }, games] = [view.rules, record().gamesOn(deal)];
  const spoiled = spoiledBy(games, { game }, moves.join(" "));
  // With no game yet, it may be a daily deal or a hole that the player has still to open.
  if (asksFirst && spoiled && (!spoiled.length || spoiled.some((each) => termsOf(each).counts)))
    throw new Refused("spoils");
  if (spoiled) keep([helped({ game, deal }, "replay", record().shelf(deal))]);
  const isKnown = games.some(
    (each) => each.known_winnable && each.game === game && each.strict === strict,
  );
  return replayOf(read.positions, read.isFaceUp, isWinnable || isKnown);
}
