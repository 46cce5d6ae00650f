// What the page makes of a learner's answers and games: a line of JSON in, and one out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import * as puzzles from "../../src/holeinone/web/static/js/games/puzzles.js";
import { changeIn, shareOfSlips } from "../../src/holeinone/web/static/js/record/progress.js";
import { puzzleRecord } from "../../src/holeinone/web/static/js/record/training.js";
import { catalogue, gameNamed } from "../../src/holeinone/web/static/js/rules/catalogue.js";
import { disguised } from "../../src/holeinone/web/static/js/rules/disguise.js";
import { rulesOf } from "../../src/holeinone/web/static/js/rules/position.js";
import { RealDeck } from "../../src/holeinone/web/static/js/rules/real-deck.js";

const FILE = new URL("../../src/holeinone/web/static/puzzles.json", import.meta.url);
const all = JSON.parse(readFileSync(FILE)).puzzles.map(puzzles.puzzleIn);
const byId = new Map(all.map((puzzle) => [puzzle.id, puzzle]));

function recordOf(answers) {
  const item = ([id, passed], at) => {
    const { name: puzzle, rating } = byId.get(id);
    return { kind: "answer", id: `${at}`, at, puzzle, passed, rating };
  };
  return puzzleRecord(answers.map(item));
}

const stepsOf = (cards, moves) =>
  moves.map((move) => (move === "draw" ? move : cards.indexOf(move)));

const CALLS = {
  start: (games) => Object.assign(catalogue, { games }) && null,
  rating: (answers) => recordOf(answers).rating,
  next: (answers, wanted) => puzzles.nextPuzzle(all, recordOf(answers), wanted).id,
  daily: (day, without) =>
    puzzles.dailyPuzzle(
      all.filter(({ id }) => !without.includes(id)),
      day,
    ).id,
  accepts(id, run) {
    const { rules, told } = puzzles.tableOf(byId.get(id));
    const steps = [...told.steps, ...stepsOf(told.cards, run)];
    return puzzles.isAnswer(byId.get(id), new RealDeck(rules, { ...told, steps }));
  },
  disguised(game, cards, moves, time) {
    const rules = rulesOf(gameNamed(game), false, false);
    return disguised(new RealDeck(rules, { cards, steps: stepsOf(cards, moves) }), time).told;
  },
  /** How many games after the first `known` it takes to be told of progress, looking after each. */
  shareOfSlips,
  toldAfter(every, known) {
    for (let games = known + 1; games <= every.length; games++) {
      const change = changeIn(every.slice(0, games));
      if (change && change.now < change.before) return games - known;
    }
    return null;
  },
};

for await (const line of createInterface(process.stdin)) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify(CALLS[name](...given)));
}
