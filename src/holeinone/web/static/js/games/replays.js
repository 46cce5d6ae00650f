/** Lines of play to watch and share. The device's own need no server. */
import { catalogue } from "../backend/catalogue.js";
import { isRefusal, Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { codeOf, readCode } from "../rules/codes.js";
import { copiesOf, isAtStake, mark } from "./copies.js";
import { recordOf } from "./journal.js";
import { newRecord } from "./opening.js";
import { attemptsOf, positionOf, termsOf, words } from "./record.js";
import { summaryOf } from "./state.js";

/** @import { GameSummary, Replay } from "../backend/schema.js" */
/** @import { Position } from "../rules/position.js" */

/** @param {Position[]} positions @param {boolean} isFaceUp @returns {Replay & {deal: number}} */
function replayOf(positions, isFaceUp) {
  const [{ deal, view }] = positions;
  return {
    ...{ game: view.rules.name, strict: view.rules.strict, deal, captions: {} },
    code: codeOf(positions, isFaceUp),
    frames: positions.map((position) => position.frame()),
  };
}

/** @param {string} id @returns {Promise<GameSummary>} */
export async function summary(id) {
  const record = recordOf(id);
  return record ? summaryOf(record) : routes.gameState(id);
}

/** @param {string} id @param {number} attempt @returns {Promise<Replay>} */
export async function ownReplay(id, attempt) {
  const record = recordOf(id);
  const line = record && attemptsOf(record)[attempt];
  if (!line) return routes.replay(id, attempt);
  if (record.ending) mark(copiesOf(record));
  return replayOf(positionOf(record, "").through(words(line.moves)), termsOf(record).puzzle);
}

/**
 * Watching makes the player's games of that deal assisted.
 * @param {string} code @param {boolean} asksFirst refuses with `spoils` where that would cost something
 * @returns {Promise<Replay>}
 */
export async function sharedReplay(code, asksFirst) {
  const read = readCode(code.normalize("NFKC"), catalogue.games);
  // Only the server knows all of a player's games, and codes of a newer version.
  await routes.sharedGame(code, asksFirst).catch((error) => {
    if (!isRefusal(error, "offline", "no-server")) throw error;
  });
  if (!read) throw new Refused("malformed");
  const replay = replayOf(read.positions, read.isFaceUp);
  const shown = read.positions[read.positions.length - 1].moves.join(" ");
  const copies = copiesOf(replay);
  const spoiled = copies.filter((copy) => isAtStake(copy) && !copy.moves.startsWith(shown));
  if (asksFirst && spoiled.some((copy) => termsOf(copy).counts)) throw new Refused("spoils");
  mark(spoiled);
  const { game, strict, deal } = replay;
  if (shown && !copies.length)
    newRecord({ game, strict, deal, source: "practice", assists: ["replay"] });
  return replay;
}
