/** The player's games, by id: reading one, and adding to the record what is done in it. */
import { attemptsOf, isAtStake } from "../record/games.js";
import * as recorded from "../record/history.js";
import { words } from "../record/items.js";
import { summaryOf } from "../record/summary.js";
import { positionOf } from "../record/table.js";
import { acted, dealt, helped, refusalOf } from "../record/writing.js";
import { Refused } from "../refusal.js";
import { dayOf } from "../text/formats.js";
import { keep, record } from "./record-store.js";

/** @import { Attempt } from "../record/items.js" */
/** @typedef {"hint" | "solver" | "coach" | "replay"} HelpKind */

/** By game, the attempt that this page writes. No other may append to it. @type {Map<string, Attempt>} */
const own = new Map();

/** @param {string} id */
export function gameOf(id) {
  const game = record().game(id);
  if (!game) throw new Refused("not-found");
  return game;
}

/** @param {string} id */
export function gameSummary(id) {
  const game = record().game(id);
  return game && summaryOf(game);
}

export const unfinished = () => recorded.unfinished(record().summaries());

/** @param {Attempt} attempt */
function write(attempt) {
  own.set(attempt.of, attempt);
  keep([attempt]);
  return attempt.of;
}

/** Gives its id. @param {Parameters<typeof dealt>[0]} details */
export const startGame = (details) => write(dealt(details, record().shelf(details.deal)));

/** Gives the code of the rule that forbids it, if one does. @param {string} id @param {string} action */
export function act(id, action, elapsed_ms = gameOf(id).elapsed_ms) {
  const game = gameOf(id);
  const [refusal, step] = [refusalOf(game, action), { action, elapsed_ms, today: dayOf() }];
  if (!refusal) write(acted(game, own.get(id), step, record().shelf(game.deal)));
  return refusal;
}

/** @param {string} id */
export const giveUp = (id) => act(id, "give-up");

/** It marks the deal's unfinished games, and any later one. @param {string} id @param {HelpKind} kind */
export function noteHelp(id, kind) {
  const [game, shelf] = [gameOf(id), record().shelf(gameOf(id).deal)];
  const isNoted = shelf.some(
    (item) => item.kind === "help" && item.of === id && item.what === kind,
  );
  if (!isNoted) keep([helped(game, kind, shelf)]);
}

/** The unassisted games under way whose ranks fit a table. @param {import("../rules/view.js").View} view */
export const gamesShowing = (view) =>
  recorded.showing(record().summaries(), view).map(({ id }) => id);

/** @param {string[]} ids */
export function markHelped(ids) {
  for (const id of ids) noteHelp(id, "hint");
}

/** For what shows the player no card of it. @param {string} id */
export function countedLine(id, attempt = 0) {
  const played = gameOf(id);
  const line = attemptsOf(played)[attempt];
  if (!line) throw new Refused("not-found");
  const [{ game, strict, deal, known_winnable }, moves] = [played, words(line.moves)];
  const positions = positionOf(played, "").through(moves);
  return { game, strict, deal, known_winnable, moves, positions };
}

/** A finished game shows its cards to any other of the deal. @param {string} id */
export function lineOf(id, attempt = 0) {
  const [line, { ending, deal }] = [countedLine(id, attempt), gameOf(id)];
  if (ending && record().gamesOn(deal).some(isAtStake)) noteHelp(id, "replay");
  return line;
}

/** For what sees every card, and so must wait for the game's end. @param {string} id */
export function studyLine(id, attempt = 0) {
  if (!gameOf(id).ending) throw new Refused("not-over");
  return lineOf(id, attempt);
}
