/** What a player can do on a device, through the page's own code. `browser.js` runs it. */

import * as storage from "../../src/holeinone/web/static/js/device/storage.js";
import * as games from "../../src/holeinone/web/static/js/games/game-actions.js";
import * as data from "../../src/holeinone/web/static/js/games/own-data.js";
import { keep, record, startRecord } from "../../src/holeinone/web/static/js/games/record-store.js";
import { refusedItems, startSync } from "../../src/holeinone/web/static/js/games/sync.js";
import * as calendar from "../../src/holeinone/web/static/js/record/calendar.js";
import * as history from "../../src/holeinone/web/static/js/record/history.js";
import { isBlank } from "../../src/holeinone/web/static/js/record/items.js";
import * as lessonsAndAces from "../../src/holeinone/web/static/js/record/lessons-and-aces.js";
import { itemsOfDevice } from "../../src/holeinone/web/static/js/record/older.js";
import * as rounds from "../../src/holeinone/web/static/js/record/scorecards.js";
import * as statistics from "../../src/holeinone/web/static/js/record/statistics.js";
import { positionOf } from "../../src/holeinone/web/static/js/record/table.js";
import {
  daysTraining,
  mistakeQueue,
  puzzleRecord,
} from "../../src/holeinone/web/static/js/record/training.js";
import * as writing from "../../src/holeinone/web/static/js/record/writing.js";
import { catalogue } from "../../src/holeinone/web/static/js/rules/catalogue.js";
import { View } from "../../src/holeinone/web/static/js/rules/view.js";

export { noteHelp, startGame } from "../../src/holeinone/web/static/js/games/game-actions.js";
export { sync } from "../../src/holeinone/web/static/js/games/sync.js";
export { keep };

let [now, isCleared] = [0, false];
globalThis.Date = class extends Date {
  static now = () => now;
  constructor(...given) {
    super(...(given.length ? given : [now]));
  }
};

export async function start(known) {
  catalogue.games = known;
  storage.cleared.listen(() => {
    isCleared = true;
  });
  await storage.loadStorage();
  await startRecord();
  startSync();
}

export function setClock(milliseconds) {
  now = milliseconds;
}

export const mustReload = () => isCleared;

/** Each action takes `pace` milliseconds of play. Gives the code of each refusal. */
export const act = (id, actions, pace) =>
  actions.flatMap((action) => {
    const { moves, elapsed_ms } = games.gameOf(id);
    now += pace;
    return games.act(id, action, elapsed_ms + (moves ? pace : 0)) ?? [];
  });

const TOTALS = { ...calendar, ...history, ...lessonsAndAces, ...rounds, ...statistics };
const shelf = (id) => record().shelf(games.gameOf(id).deal);
export const rate = (id, verdict) => keep([writing.rated(games.gameOf(id), verdict, shelf(id))]);
export const answer = (id, passed) => keep([writing.answered(games.gameOf(id), passed, shelf(id))]);
export const train = (puzzle, passed, rating) =>
  keep([writing.trained({ game: "golf", puzzle, passed, rating }, record().shelf(0))]);
export const training = () => ({
  today: daysTraining(summaries(), record().shelf(0)),
  queue: mistakeQueue(summaries(), record().shelf(0)),
  puzzles: puzzleRecord(record().shelf(0)),
});
export const score = (id, who, strokes) =>
  keep([writing.scored(games.gameOf(id), who, strokes, shelf(id))]);
export const openRound = (name, holes) => keep([writing.roundOpened(name, holes)]);
export const upgradeFrom = (rows) => keep(itemsOfDevice(rows));

export function hintOnRealDeck(game, tableau, waste, draws) {
  const { rules } = positionOf({ game, strict: false, deal: 1, source: "any" }).view;
  games.markHelped(games.gamesShowing(new View(rules, tableau, waste, draws)));
}

export const game = (id) => ({ ...games.gameOf(id), ...games.gameSummary(id) });
export const items = () =>
  record()
    .items()
    .filter((item) => !isBlank(item));
export const summaries = () => record().summaries();
export const total = (name, ...given) => TOTALS[name](summaries(), ...given);
export const scorecards = () => total("scorecards", record().shelf(0));
export const refused = () => Object.fromEntries(refusedItems);
export const code = () => storage.read("code");

const STAYING = { aborted: false };
export const exportFile = async () => (await data.exportBlob()).text();
export const importFile = (latin1) =>
  data.importFile(new Blob([Uint8Array.from(latin1, (letter) => letter.charCodeAt(0))]));
export const merge = (other) => data.becomePlayer(other, true, STAYING);
export const deleteEverything = () => data.deleteEverything(STAYING);
