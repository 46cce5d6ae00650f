/** Deals from the page's own engine: winnable ones, of which the next waits in hand, and those that a name stands for. */

import * as storage from "../device/storage.js";
import { think } from "../engine/engine.js";
import { ignoreRefusal, Refused } from "../refusal.js";
import { catalogue, GRADES, gameNamed, isGame } from "../rules/catalogue.js";
import { record } from "./record-store.js";

/** @import { Grade } from "../rules/catalogue.js" */
/** @typedef {{game: string, strict: boolean}} Rule */
/** @typedef {{deal: number, par: number, grade: Grade}} Pick */

/** @param {Rule} rule */
const labelOf = ({ game, strict }) => (strict ? `${game}.strict` : game);
/** @param {Rule} rule @returns {Pick[]} */
const handOf = (rule) => storage.read(`hand/${labelOf(rule)}`) ?? [];
/** @param {Pick} pick */
const isFresh = ({ deal }) => !record().shelf(deal).length;
/** @param {string} kind a grade, or `winnable` for any */
const gradeOf = (kind) => GRADES.find((grade) => grade === kind);
/** @param {Pick[]} picks @param {string} kind */
const fitting = (picks, kind) =>
  picks.filter((pick) => isFresh(pick) && pick.grade === (gradeOf(kind) ?? pick.grade));

/** A game with no starters has no grades either. @param {Rule} rule */
export const isGraded = (rule) => catalogue.picks[labelOf(rule)].length > 0;

/** One of the few that come with the page. @param {Rule} rule @param {string} kind */
function starter(rule, kind) {
  const shipped = catalogue.picks[labelOf(rule)].map(([deal, par, grade]) => ({
    deal,
    par,
    grade,
  }));
  const left = fitting(shipped, kind);
  return left.at(Math.random() * left.length);
}

/** @param {Rule} rule @param {string} kind */
const search = ({ game, strict }, kind, isBackground = false) =>
  think("pick", { game, strict, grade: gradeOf(kind) }, { isBackground }).catch(ignoreRefusal);

/**
 * A winnable deal that the player has never met, or nothing if there is no engine and no starter is left.
 * @param {Rule} rule @param {string} kind @returns {Promise<Pick | undefined>}
 */
export async function pickDeal(rule, kind) {
  // A first visit does not wait for the engine to be fetched.
  const isFirstVisit = !record().items().length;
  const ready = fitting(handOf(rule), kind)[0] ?? (isFirstVisit ? starter(rule, kind) : null);
  return ready ?? (await search(rule, kind)) ?? starter(rule, kind);
}

/** So that New game need not wait. @param {Rule} rule @param {string} kind */
export async function pickAhead(rule, kind) {
  if (kind === "any" || !isGraded(rule) || fitting(handOf(rule), kind).length) return;
  const pick = await search(rule, kind, true);
  if (pick) storage.write(`hand/${labelOf(rule)}`, [...handOf(rule).filter(isFresh), pick]);
}

/** @param {Rule} rule @param {string} name `daily GAME DAY` or `round ROUND HOLE` */
export async function namedDeal({ game, strict }, name) {
  const { deal, par } = await think("namedDeal", { game, strict, name });
  return { deal, par };
}

/** Its name alone decides a round's deals. @param {Rule} rule @param {number} holes */
export const newRoundName = (rule, holes) =>
  `${labelOf(rule)}.${holes}.${1 + Math.floor(Math.random() * 1e9)}`;

/** @param {string} name */
export function readRoundName(name) {
  const [, game, strict, holes] = /^([a-z-]+)(\.strict)?\.(9|18)\.[1-9]\d{0,11}$/.exec(name) ?? [];
  if (!isGame(game)) throw new Refused("link");
  return { game: gameNamed(game).name, strict: Boolean(strict), holes: Number(holes) };
}
