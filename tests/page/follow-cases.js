/** Reads Python's questions on standard input, and prints what the page's rules make of them. */
import { readFileSync } from "node:fs";
import { DECK, deck } from "../../src/holeinone/web/static/js/rules/deck.js";
import { codeOf, readCode } from "../../src/holeinone/web/static/js/rules/game-code.js";
import { Position, rulesOf } from "../../src/holeinone/web/static/js/rules/position.js";

const { games, deals = [], lines = [], codes = [] } = JSON.parse(readFileSync(0, "utf8"));

function follow({ game, strict, deal, moves }) {
  const rules = rulesOf(games[game], strict, false);
  const positions = Position.start(rules, deal).through(moves);
  const views = positions.map(({ view }) => ({
    ...{ tableau: view.tableau, waste: view.waste, status: view.status, strokes: view.strokes },
    ...{ legal: view.legal, refusals: [...DECK, "draw"].map((move) => view.refusal(move)) },
  }));
  return { views, code: codeOf(positions, false), score: positions.at(-1).frame().customary_score };
}

function read(code) {
  const end = readCode(code, Object.values(games))?.positions.at(-1);
  return end ? [end.view.rules.name, end.view.rules.strict, end.deal, end.moves] : null;
}

console.log(
  JSON.stringify({ decks: deals.map(deck), lines: lines.map(follow), codes: codes.map(read) }),
);
