/** Deals that are kept in hand, so that dealing needs no server: winnable ones, and coming days. */
import { catalogue } from "../backend/catalogue.js";
import { IS_SITE, ignoreRefusal, pause } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as storage from "../device/storage.js";
import { dayOf } from "../text/formats.js";
import { GRADES } from "./state.js";

/** @import { Catalogue } from "../backend/schema.js" */
/** @typedef {Catalogue["picks"][string][number]} Pick a deal, its par and its grade */
/** @typedef {{game: string, strict: boolean}} Rule */

/** For each game and rule, it is topped up before it falls to fifty. */
const ENOUGH = 56;
const AT_ONCE = 12;
/** Finding deals waits, so that it never competes with the opening of a game. */
const QUIET_MS = 4000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @template Item @param {readonly Item[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
/** @param {Rule} rule */
const labelOf = ({ game, strict }) => (strict ? `${game}.strict` : game);
/** Those that the server has found for this device alone. @param {Rule} rule @returns {Pick[]} */
const freshPicks = (rule) => storage.read(`picks/${labelOf(rule)}`) ?? [];

/** Those that come with the page, less those that the player has met. @param {Rule} rule */
function shippedPicks(rule) {
  const met = new Set([...(storage.read("dealt") ?? []), ...(storage.read("seen") ?? [])]);
  return catalogue.picks[labelOf(rule)].filter(([deal]) => !met.has(deal));
}

/** A game with no picks has no grades either. @param {Rule} rule */
export const isGraded = (rule) => catalogue.picks[labelOf(rule)].length > 0;

/** Each grade is a third of the winnable deals. @param {Rule} rule @param {string} kind a grade, or any other word for any */
export function takePick(rule, kind) {
  const [fresh, shipped] = [freshPicks(rule), shippedPicks(rule)];
  const left = GRADES.filter((grade) => [...fresh, ...shipped].some((pick) => pick[2] === grade));
  const wanted = GRADES.find((grade) => grade === kind) ?? anyOf(left.length ? left : GRADES);
  const ofGrade = (/** @type {Pick[]} */ picks) =>
    anyOf(picks.filter((pick) => pick[2] === wanted));
  const pick = ofGrade(fresh) ?? ofGrade(shipped) ?? ofGrade(catalogue.picks[labelOf(rule)]);
  if (fresh.includes(pick))
    storage.write(
      `picks/${labelOf(rule)}`,
      fresh.filter((each) => each !== pick),
    );
  else if (shipped.includes(pick))
    storage.write("dealt", [...(storage.read("dealt") ?? []), pick[0]]);
  return pick;
}

/** A day's deal and par, if it is in hand. @param {string} game @param {string} day @returns {Promise<[number, number] | undefined>} */
export async function dailyInHand(game, day) {
  if (!IS_SITE) return storage.read("days")?.deals[game]?.[day];
  const { first, deals } = await routes.siteDailies(game);
  return deals[Math.round((Date.parse(day) - Date.parse(first)) / DAY_MS)];
}

let isToppingUp = false;

/** @param {Rule} rule */
export async function topUpSoon({ game, strict }) {
  if (IS_SITE || isToppingUp) return;
  isToppingUp = true;
  await topUp({ game, strict }).catch(ignoreRefusal);
  isToppingUp = false;
}

/** @param {Rule} current it also gets deals of its own, so that a club's players meet different ones */
async function topUp(current) {
  const today = dayOf();
  const isStale = storage.read("days")?.today !== today;
  const deals = isStale && (await routes.comingDays(today).catch(ignoreRefusal));
  if (deals) storage.write("days", { today, deals });
  await pause(QUIET_MS);
  if (isGraded(current) && freshPicks(current).length < GRADES.length) await fetchPicks(current);
  for (const { name: game } of catalogue.games)
    for (const rule of [false, true].map((strict) => ({ game, strict })).filter(isGraded))
      while (freshPicks(rule).length + shippedPicks(rule).length < ENOUGH) await fetchPicks(rule);
}

/** @param {Rule} rule */
async function fetchPicks(rule) {
  const found = await routes.picks({ ...rule, count: AT_ONCE });
  const picks = found.map(({ deal, par, grade }) => [deal, par, grade]);
  storage.write(`picks/${labelOf(rule)}`, [...freshPicks(rule), ...picks]);
}
