/** Reads Python's questions on standard input, and prints what the page's rules make of them. */
import { readFileSync } from "node:fs";
import { catalogue } from "../../src/holeinone/web/static/js/backend/catalogue.js";
import * as records from "../../src/holeinone/web/static/js/games/record.js";
import { stateOf } from "../../src/holeinone/web/static/js/games/state.js";
import { codeOf, readCode } from "../../src/holeinone/web/static/js/rules/codes.js";
import { deck } from "../../src/holeinone/web/static/js/rules/deck.js";

const { games, deals = [], stories = [], codes = [] } = JSON.parse(readFileSync(0, "utf8"));
catalogue.games = games;

function follow({ game, entries }) {
  return entries.map((entry) => {
    const refusal = records.refusalOf(game, entry);
    if (refusal) return refusal;
    game = records.afterEntry(game, entry);
    const positions = records.positionOf(game, "").through(records.words(game.moves));
    return { game, state: stateOf(game), code: codeOf(positions, records.termsOf(game).puzzle) };
  });
}

const read = (code) => readCode(code, games)?.positions.at(-1).frame() ?? null;

console.log(
  JSON.stringify({ decks: deals.map(deck), stories: stories.map(follow), codes: codes.map(read) }),
);
