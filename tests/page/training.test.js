import assert from "node:assert/strict";
import { test } from "node:test";
import { rerated } from "../../src/holeinone/web/static/js/record/glicko.js";
import * as progress from "../../src/holeinone/web/static/js/record/progress.js";
import * as training from "../../src/holeinone/web/static/js/record/training.js";

const DAY = 86_400_000;
const on = (day) => new Date(2027, 0, 1 + day, 12).getTime();
const near = (value, wanted, within) => assert.ok(Math.abs(value - wanted) <= within, `${value}`);

const game = (id, day, mistakes, more = {}) => ({
  ...{ id, deal: id, game: "golf", strict: false, terms: { counts: true } },
  ...{ ended_at: on(day) / 1000, result: { strokes: 20, assisted: false } },
  ...{ rating: { coach: "2", skill: 1, costs: {}, mistakes, slips: 0.2 }, ...more },
});
const answer = (puzzle, day, passed, rating = null, at = on(day)) => ({
  ...{ kind: "answer", id: `${puzzle}${at}`, at, puzzle, passed, rating },
});

test("Glickman's worked example", () => {
  const bouts = [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ];
  const after = rerated({ rating: 1500, deviation: 200, volatility: 0.06 }, bouts);
  near(after.rating, 1464.06, 0.015);
  near(after.deviation, 151.52, 0.01);
  near(after.volatility, 0.059995, 0.000002);
});

test("only the first answer to a puzzle is rated, in whatever order they arrive", () => {
  const answers = [answer("puzzle/1", 0, false, 900), answer("puzzle/2", 1, true, 1100)];
  const again = [answer("puzzle/1", 2, true, 900), answer("mistake/a/3", 2, true)];
  const { rating, answers: rated } = training.puzzleRecord(answers);
  assert.equal(training.puzzleRecord([...answers, ...again].reverse()).rating, rating);
  assert.deepEqual(
    rated.map(({ gain }) => Math.sign(gain)),
    [-1, 1],
  );
});

/** The days on which one mistake comes back to a player who trains daily. */
function returns(isPassed) {
  const [days, shelf] = [[], []];
  for (let day = 0; day < 200; day++)
    for (const { name } of training.daysTraining([game("a", 0, [3])], shelf, on(day)).mistakes)
      shelf.push(answer(name, day, isPassed(days.push(day))));
  return days;
}

test("a mistake returns after a day, then ever later, and sooner when it is missed", () => {
  assert.deepEqual(
    returns(() => true),
    [1, 4, 11, 27, 62],
  );
  assert.deepEqual(returns((time) => time !== 3).slice(0, 5), [1, 4, 11, 12, 15]);
  assert.deepEqual(returns(() => false).slice(0, 7), [1, 2, 3, 10, 11, 12, 19]);
});

test("a backlog makes the day no longer, and puzzles still come", () => {
  const games = Array.from({ length: 50 }, (_, at) => game(`g${at}`, at / 100, [0, 5]));
  const shelf = [];
  for (let turn = 0; turn < 20; turn++) {
    const { mistakes, puzzles } = training.daysTraining(games, shelf, on(30));
    if (mistakes.length || puzzles)
      shelf.push(answer(mistakes[0]?.name ?? `puzzle/${turn}`, 30, false));
  }
  assert.equal(shelf.map(({ puzzle }) => puzzle[0]).join(""), "mmmmmmpppp");
});

test("no mistake comes from a deal that is being played again", () => {
  const again = game("b", 0, undefined, { deal: "a", ended_at: null, can_give_up: true });
  assert.deepEqual(training.mistakeQueue([game("a", 0, [3]), again], []), []);
});

test("progress compares one game, one rule and one coach, without help", () => {
  const others = [
    { game: "tripeaks" },
    { strict: true },
    { rating: { coach: "1", skill: 1, costs: {}, slips: 0.2 } },
    { result: { strokes: 20, assisted: true } },
  ];
  const all = [game("a", 0, []), ...others.map((more) => game("b", 0, [], more))];
  assert.equal(progress.ratedGames(all, { game: "golf", strict: false }, "2").length, 1);
});

test("a change is claimed only where the games bear it out", () => {
  const played = (skill) => ({ skill, slips: skill / 100 });
  const costs = (count, mean) =>
    Array.from({ length: count }, (_, at) => played(mean + ((at * 7) % 5) - 2));
  assert.equal(progress.changeIn(costs(100, 4)), null);
  assert.equal(progress.changeIn([...costs(9, 9), ...costs(10, 2)]), null);
  assert.equal(progress.changeIn([played(60), ...costs(59, 4)]), null);
  assert.equal(progress.changeIn(Array(50).fill(played(0))), null);
  const fewerButWorse = costs(20, 2).map(({ slips }) => ({ slips, skill: 9 }));
  assert.equal(progress.changeIn([...costs(40, 5), ...fewerButWorse]), null);
  const change = progress.changeIn([...costs(40, 5), ...costs(20, 2)]);
  assert.deepEqual([change.recent, change.before, change.now], [20, 5, 2]);
  assert.equal(progress.gamesToCompare(costs(17, 4)), 3);
  assert.ok(progress.gamesToTell(costs(40, 3)) > progress.gamesToTell(costs(40, 6)));
});

test("an interval is Student's, and a chart has a point for each day", () => {
  const { mean, high } = progress.intervalOf([1, 2, 3, 4, 5]);
  near(high - mean, 2.776 * Math.sqrt(2.5 / 5), 0.06);
  const games = [0, 0, 0, 2, 2].map((day, at) => ({ at: on(0) + day * DAY + at, skill: at }));
  assert.deepEqual(
    progress.byDay(games, ({ skill }) => skill).map((point) => point.mean),
    [1, 2],
  );
});
