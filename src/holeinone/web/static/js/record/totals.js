/** History, days, rounds and progress, from the summaries of all a player's games, in any order. */
import { gameNamed } from "../rules/catalogue.js";
import { deck } from "../rules/deck.js";
import { UNSEEN } from "../rules/view.js";
import { ofKind } from "./items.js";
import { isDaily } from "./summary.js";

export { statistics, strategyCosts } from "./statistics.js";

/** @import { View } from "../rules/view.js" */
/** @import { Item } from "./items.js" */
/** @import { GameSummary, Result } from "./summary.js" */
/**
 * @typedef {{id: string, result: Result, par: number | null, on_the_day: boolean}} Day
 * @typedef {{days: Record<string, Day>, streak: number}} Calendar
 * @typedef {ReturnType<typeof scorecards>[number]} Scorecard
 * @typedef {ReturnType<typeof lessonProgress>} Progress
 */

export const GUIDED_GAME = "lesson/first-game/0";
const DAY_MS = 24 * 60 * 60 * 1000;
/** Fewer ranks than this could agree by chance. */
const BEYOND_CHANCE = 8;

/** @param {GameSummary} game */
const isBegun = ({ started_at }) => started_at !== null;

/** @param {GameSummary[]} games @param {"started_at" | "played_at"} time */
const latestFirst = (games, time) =>
  games.sort(
    (one, other) => Number(other[time]) - Number(one[time]) || (one.id < other.id ? -1 : 1),
  );

/** Games with a move in them, the latest first. @param {GameSummary[]} all @param {{game?: string | null, deal?: number | null, outcome?: string | null}} [wanted] */
export function history(all, { game, deal, outcome } = {}) {
  const fits = (/** @type {GameSummary} */ each) =>
    each.source !== "practice" &&
    (!game || each.game === game) &&
    (!deal || each.deal === deal) &&
    (!outcome || each.result.outcome === outcome);
  return latestFirst(all.filter(isBegun).filter(fits), "started_at");
}

/** The games that wait for the player, the one last played first. @param {GameSummary[]} all */
export const unfinished = (all) =>
  latestFirst(
    all.filter((game) => game.can_give_up),
    "played_at",
  );

/** @param {GameSummary[]} all @param {string} game @param {string} today @returns {Calendar} */
export function calendar(all, game, today) {
  const held = all.filter((each) => each.game === game && isDaily(each) && !each.played_as.spare);
  const days = Object.fromEntries(
    held
      .filter(isBegun)
      .map(({ id, result, par, occasion, source }) => [
        occasion,
        { id, result, par, on_the_day: source === "daily" },
      ]),
  );
  return { days, streak: streakOf(days, today) };
}

/** Today may still be played, and whoever has flown west may have played tomorrow. @param {Calendar["days"]} days @param {string} today */
function streakOf(days, today) {
  const kept = Object.keys(days).filter((day) => days[day].on_the_day && days[day].result.strokes);
  const offsets = new Set(kept.map((day) => (Date.parse(day) - Date.parse(today)) / DAY_MS));
  const runs = [-1, 0, 1].map((touched) => {
    let [first, last] = [touched, touched];
    while (offsets.has(first)) first--;
    while (offsets.has(last)) last++;
    return last - first - 1;
  });
  return Math.max(0, ...runs);
}

/** A hole that was given up scores as if the stock had run out. @param {GameSummary} hole */
const strokesOn = ({ game, result }) =>
  result.strokes ?? 1 + gameNamed(game).stock_size + result.left;

/** The one last played first. The coach's score is told only once a hole is over. @param {GameSummary[]} all @param {Item[]} shelf of the items that name no deal */
export function scorecards(all, shelf) {
  const held = all.filter(({ source, played_as }) => source === "round" && !played_as.spare);
  const byHole = new Map(held.map((game) => [game.occasion, game]));
  const cards = ofKind("round", shelf).map(({ name, at, holes }) => {
    const games = holes.map((_, hole) => byHole.get(`${name}/${hole + 1}`));
    const lines = holes.map(({ deal, par }, hole) => {
      const game = games[hole];
      const ended = game?.ended_at === null ? undefined : game;
      return {
        deal,
        par,
        id: game?.id,
        result: ended?.result ?? null,
        strokes: ended ? strokesOn(ended) : null,
        coach: ended?.coach ?? null,
      };
    });
    return {
      ...{ id: name, game: name.split(".")[0], strict: name.includes(".strict."), holes: lines },
      played_at: Math.max(at / 1000, ...games.map((game) => game?.played_at ?? 0)),
    };
  });
  return cards.sort((one, other) => other.played_at - one.played_at);
}

/** @template Grade @param {GameSummary[]} all @param {[number, Grade][]} puzzles */
export function aces(all, puzzles) {
  const tried = all.filter((game) => game.source === "ace" && isBegun(game));
  return puzzles.map(([deal, grade]) => {
    const tries = tried.filter((game) => game.deal === deal);
    return { deal, grade, solved: tries.some(hasWon), begun: tries.length > 0 };
  });
}

/** At any attempt. @param {GameSummary} game */
const hasWon = ({ result, other_attempts }) =>
  [result, ...other_attempts].some(({ outcome }) => outcome === "won");

/** `next` is the position to go on from. @param {GameSummary[]} all @param {string[]} ids of the lesson's positions */
export function lessonProgress(all, ids) {
  const tried = all.filter((game) => game.source === "practice" && ids.includes(game.occasion));
  const passed = ids.map((id) =>
    tried.some((game) => game.occasion === id && (id === GUIDED_GAME ? hasWon(game) : game.passed)),
  );
  return { passed, begun: tried.some(isBegun), next: Math.max(0, passed.indexOf(false)) };
}

/** The unfinished, unassisted games that this view could be of. @param {GameSummary[]} all @param {View} view */
export const showing = (all, view) =>
  all.filter(
    ({ game, deal, ended_at, assists }) =>
      ended_at === null &&
      !assists.length &&
      gameNamed(game).family === view.rules.family &&
      couldShow(deck(deal), view),
  );

/** By rank, since a real deck's suits are made up. @param {string[]} cards @param {View} view */
function couldShow(cards, { tableau, waste, stockLeft }) {
  const shown = tableau.flatMap((card, slot) =>
    card && card !== UNSEEN ? [[card, cards[slot]]] : [],
  );
  const gone = cards.slice(0, cards.length - stockLeft).filter((_, place) => !tableau[place]);
  const ranksOf = (/** @type {string[]} */ pile) => String(pile.map(([rank]) => rank).sort());
  return (
    shown.every(([card, dealt]) => card[0] === dealt[0]) &&
    (shown.length >= BEYOND_CHANCE || ranksOf(gone) === ranksOf(waste))
  );
}
