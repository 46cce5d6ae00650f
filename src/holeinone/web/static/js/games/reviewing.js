/** Reviews, on this device. Each run is judged once, and mostly while its game is still played. */

import { think } from "../engine/engine.js";
import { shareOfSlips } from "../record/progress.js";
import { endedOf } from "../record/statistics.js";
import { termsOf } from "../record/table.js";
import { rated } from "../record/writing.js";
import { ignoreRefusal, Refused } from "../refusal.js";
import { catalogue, gameNamed } from "../rules/catalogue.js";
import { deck } from "../rules/deck.js";
import { countedLine } from "./game-actions.js";
import { keep, record } from "./record-store.js";

/** @import { Options } from "../engine/engine.js" */
/** @import { Headline, Step } from "../engine/judging.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { LiveGame } from "./live-game.js" */

/**
 * @typedef {object} Line A game as it was played.
 * @property {string} game
 * @property {boolean} strict
 * @property {boolean} known_winnable
 * @property {Position[]} positions the first, and the one after each move
 * @property {string[] | null} cards all 52 for hindsight, unless some were never seen
 * @property {number[]} [pile] of a game that was under way at the start
 *
 * @typedef {object} Account
 * @property {Step[]} steps
 * @property {number | null} lost_at the move that gave up the last win, or 0 if there never was one
 * @property {Headline | null} headline unless the game was left before its end
 */

const [MOST_REMEMBERED, UNDER_WAY_MS] = [200, 150];
/** A game is lost only once the stock is empty, so hindsight can wait until it nearly is. */
const LAST_DRAWS = 3;

/** By the whole question. @type {Map<string, Promise<any>>} */
const answers = new Map();
/** The last line that was found lost, up to the move that lost it. */
let loss = { line: "none", move: 0 };

/** A job that others may come to wait for, so it is never dropped. @type {typeof think} */
function thinkOnce(job, question, options) {
  const key = JSON.stringify([job, question]);
  const answer = answers.get(key) ?? think(job, question, options);
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  if (answers.size > MOST_REMEMBERED) answers.delete([...answers.keys()][0]);
  return answer;
}

/** @param {Omit<Line, "cards"> & {deal: number}} stored @returns {Line} */
export const withCards = (stored) => ({ ...stored, cards: deck(stored.deal) });

/** @param {LiveGame} game */
export const lineInHand = ({ state, positions }) => withCards({ ...state, positions });

/** How many moves had been made as each run ended, after `since` itself. @param {Line} line */
export const stopsOf = ({ positions }, since = 0) =>
  positions.flatMap(({ view }, made) => {
    if (made <= since) return made === since ? made : [];
    const hasTurned = view.unseen.length < positions[made - 1].view.unseen.length;
    return hasTurned || view.status !== "playing" ? made : [];
  });

/** What could be seen after `start` moves, and the moves from there. @param {Line} line @param {number} start @param {number} end */
export function runAt({ game, strict, known_winnable, positions }, start, end) {
  const { tableau, waste, draws } = positions[start].view;
  const winnable = known_winnable ? positions[start].frame().cards : null;
  const played = positions[end].moves.slice(start);
  return { game, strict, view: { tableau, waste, draws }, winnable, played };
}

/** @param {Line} line @param {number} start @param {number} end */
export function judgeRun(line, start, end, isBackground = false) {
  const [{ unseen }, { tableau, waste }] = [line.positions[start].view, line.positions[end].view];
  const turned = [...tableau, ...waste].flatMap((card) =>
    card && unseen.includes(card) ? card : [],
  );
  return thinkOnce("judge", { ...runAt(line, start, end), start, turned }, { isBackground });
}

/** @param {Line} line @param {Options} options with each step, `onProgress` gets those so far */
async function stepsOf(line, { signal, isBackground, onProgress }) {
  const stops = stopsOf(line);
  /** @type {Step[]} */
  const steps = [];
  for (let run = 1; run < stops.length && !signal?.aborted; run++) {
    steps.push(await judgeRun(line, stops[run - 1], stops[run], isBackground));
    onProgress?.([...steps]);
  }
  return steps;
}

/** @param {Line} line @param {Options} options */
async function lostAt({ game, strict, cards, pile, positions }, { signal, isBackground }) {
  const { moves, view } = positions[positions.length - 1];
  if (!cards || view.status === "won") return null;
  const upTo = (/** @type {number} */ move) =>
    [game, strict, cards, pile, moves.slice(0, move)].join();
  if (upTo(loss.move) === loss.line) return loss.move;
  const kept = await think(
    "lastWinnable",
    { game, strict, cards, pile, moves },
    { signal, isBackground },
  );
  if (kept === moves.length) return null;
  const move = kept === null ? 0 : kept + 1;
  loss = { line: upTo(move), move };
  return move;
}

/** @param {Line} line @param {Options} [options] @returns {Promise<Account>} */
export async function accountOf(line, options = {}) {
  const [steps, lost_at] = [await stepsOf(line, options), await lostAt(line, options)];
  if (options.signal?.aborted) throw new Refused("dropped");
  const { status, strokes } = line.positions[line.positions.length - 1].view;
  const question = { game: line.game, steps, strokes, lost_at };
  const headline = status === "playing" ? null : await thinkOnce("sumUp", question);
  return { steps, lost_at, headline };
}

/** @param {Step[]} steps */
export const mistakesIn = (steps) =>
  steps.flatMap(({ start, decision }) =>
    decision && decision.label !== "fine" ? { ...decision, start } : [],
  );

/** @param {{rating: import("../record/items.js").Verdict | null}} game */
const isRated = ({ rating }) =>
  rating?.slips !== undefined && Number(rating?.coach) >= Number(catalogue.coach);

/** Keeps what the choices cost in the attempt that counts. @param {string} id @param {Step[]} steps all of them */
export function rate(id, steps) {
  const game = record().game(id);
  if (!game?.ending || game.ending.abandoned || !termsOf(game).counts || isRated(game)) return;
  const skill = steps.reduce((sum, { decision }) => sum + (decision?.cost ?? 0), 0);
  const luck = steps.flatMap(({ turns }) => turns).reduce((sum, turn) => sum + turn.luck, 0);
  /** @type {Record<string, number>} */
  const costs = {};
  for (const { reason, cost } of mistakesIn(steps))
    if (reason?.lesson) costs[reason.lesson] = (costs[reason.lesson] ?? 0) + Math.max(0, cost);
  const mistakes = mistakesIn(steps).flatMap(({ label, reason, start }) =>
    label === "inaccuracy" || reason?.isGeneral ? [] : start,
  );
  const slips = shareOfSlips(steps.flatMap(({ decision }) => decision?.cost ?? []));
  const verdict = { coach: catalogue.coach, skill, costs, luck, mistakes, slips };
  keep([rated(game, verdict, record().shelf(game.deal))]);
}

/** Of the latest games, those that this coach has yet to review. @param {number} latest how many are looked at */
export const unreviewed = (latest) =>
  endedOf(record().summaries())
    .slice(-latest)
    .filter((game) => game.result.strokes && gameNamed(game.game).coached && !isRated(game))
    .reverse();

/** Quietly, one at a time. @param {number} latest @param {AbortSignal} signal @param {() => void} [onEach] */
export async function reviewOlder(latest, signal, onEach) {
  for (const { id } of unreviewed(latest)) {
    const game = record().game(id);
    if (!game || isRated(game)) continue;
    const steps = await stepsOf(withCards(countedLine(id)), { signal, isBackground: true });
    if (signal.aborted) return;
    rate(id, steps);
    onEach?.();
  }
}

/** Judges each run as it ends. Nothing is shown, so the game is not assisted. @param {LiveGame} game @param {AbortSignal} left */
export function judgeAhead(game, left) {
  async function catchUp() {
    const [{ id, attempt, frame }, line] = [game.state, lineInHand(game)];
    if (attempt === 0) return rate(id, (await accountOf(line, { isBackground: true })).steps);
    const options = { signal: game.current, isBackground: true };
    await stepsOf(line, options);
    if (frame.stock_left <= LAST_DRAWS) await lostAt(line, options);
  }
  // Once the card is on its way, unless a review may be waited for.
  const soon = () =>
    setTimeout(
      () => left.aborted || catchUp().catch(ignoreRefusal),
      game.state.frame.status === "playing" ? UNDER_WAY_MS : 0,
    );
  if (game.state.terms.coached) game.moved.listen(soon, left);
}
