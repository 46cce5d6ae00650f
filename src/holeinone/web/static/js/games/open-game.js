/** From an address to the id of a game. Opening one never ends another, and needs no server. */

import * as storage from "../device/storage.js";
import { isCutShort } from "../navigation/addresses.js";
import { isBlank } from "../record/items.js";
import { GUIDED_GAME } from "../record/lessons-and-aces.js";
import { isDaily } from "../record/summary.js";
import { positionOf, termsOf } from "../record/table.js";
import { roundOpened } from "../record/writing.js";
import { Refused } from "../refusal.js";
import { catalogue, gameNamed, isGame } from "../rules/catalogue.js";
import { LAST_DEAL } from "../rules/deck.js";
import { standsFor } from "../rules/named.js";
import { settings } from "../settings.js";
import { dayOf, isDay, readDealNumber } from "../text/formats.js";
import { isGraded, namedDeal, pickDeal, readRoundName } from "./dealing.js";
import { gameOf, startGame, studyLine } from "./game-actions.js";
import { keep, record } from "./record-store.js";
import { awaitNews } from "./sync.js";

/** @import { Address } from "../navigation/router.js" */
/** @import { PlayedGame } from "../record/games.js" */
/** @import { Attempt } from "../record/items.js" */
/** @import { Rule } from "./dealing.js" */

export { GUIDED_GAME };

/** A day's deal is the first winnable one of a list, and all but never comes later than this. */
const LIKELY_CANDIDATES = 60;

/** Games that were asked for as winnable, and for want of an engine are not known to be. @type {Set<string>} */
export const unfiltered = new Set();

/** @param {PlayedGame} game */
const isUnderWay = (game) => positionOf(game).view.status === "playing";

/** The last played first. @param {number} deal @param {(game: PlayedGame) => unknown} fits */
const gamesOn = (deal, fits) =>
  record()
    .gamesOn(deal)
    .filter(fits)
    .sort((one, other) => other.played_at - one.played_at);

/** It derives no game, so it is quick in a long record. @param {(attempt: Attempt) => unknown} fits */
function latestAttempt(fits) {
  /** @type {Attempt | undefined} */
  let latest;
  for (const item of record().items())
    if (item.kind === "attempt" && item.at >= (latest?.at ?? 0) && fits(item)) latest = item;
  return latest;
}

/** An address that names no deal then leads back to it. @param {string} id */
export function noteOpened(id) {
  const { game, source } = gameOf(id);
  if (source === "practice") return;
  for (const key of ["opened/", `opened/${game}`]) storage.write(key, { id, at: Date.now() });
}

/** The game that was last opened here, or played since on another device. @param {string} [game] */
function lastGame(game = "") {
  const [here, now] = [storage.read(`opened/${game}`), Date.now()];
  const isLater = (/** @type {Attempt} */ { at }) => at > (here?.at ?? 0) && at <= now;
  const since = latestAttempt(
    (each) =>
      isLater(each) &&
      each.source !== "practice" &&
      (game || each.game) === each.game &&
      !isBlank(each),
  );
  return record().game(since?.of ?? here?.id);
}

export const hasPlayed = () =>
  Boolean(latestAttempt((each) => each.source !== "practice" && !isBlank(each)));

/** Whether the page has stood at this game since an earlier day. @param {string} id */
export function isLeftOver(id) {
  const here = storage.read("opened/");
  const last = Math.max(here?.at, gameOf(id).played_at * 1000);
  return here?.id === id && dayOf(new Date(last)) < dayOf();
}

/** @param {Rule} rule */
async function openNew(rule) {
  const kind = isGraded(rule) ? settings.dealKind : "any";
  const pick = kind !== "any" && (await pickDeal(rule, kind));
  if (pick) return startGame({ ...rule, deal: pick.deal, par: pick.par, source: kind });
  const id = startGame({ ...rule, deal: 1 + Math.floor(Math.random() * LAST_DEAL), source: "any" });
  if (kind !== "any") unfiltered.add(id);
  return id;
}

/** The game that waits on this deal, or the last one opened if it is on it. @param {Rule} rule @param {number} deal @param {boolean} isWinnable */
function openDeal({ game, strict }, deal, isWinnable) {
  const games = gamesOn(
    deal,
    (each) => each.game === game && each.strict === strict && termsOf(each).counts,
  );
  const waiting = games.filter(({ ending }) => !ending);
  const winnable = isWinnable || games.some((each) => each.known_winnable);
  const found =
    waiting.find((each) => each.started_at !== null) ??
    waiting.find((each) => each.known_winnable === winnable) ??
    games.find(({ id, ending }) => ending && id === lastGame(game)?.id);
  return found?.id ?? startGame({ game, strict, deal, source: "number", winnable });
}

/** The game with this id or, if it is not this player's, the one that `otherwise` opens. @param {string | undefined} id @param {() => Promise<string>} otherwise */
export async function openOr(id, otherwise) {
  if (id) await awaitNews();
  return id && record().game(id) ? id : otherwise();
}

/**
 * Takes up an unfinished try at a position, or else begins one.
 * @param {Rule & {deal: number, moves: string[], occasion: string, known_winnable?: boolean, par?: number | null}} position
 */
export async function openPractice({ game, strict, deal, moves, occasion, known_winnable, par }) {
  const [last] = gamesOn(deal, (each) => each.source === "practice" && each.occasion === occasion);
  if (last && isUnderWay(last) && !last.passed) return last.id;
  const details = { game, strict, deal, occasion, par, winnable: known_winnable };
  return startGame({ ...details, source: "practice", moves: moves.join(" ") });
}

/** Practice from a finished game. @param {string} id @param {number} attempt @param {number} made how many of its moves stay */
export async function openBranch(id, attempt, made) {
  const line = studyLine(id, attempt);
  if (made > line.moves.length) throw new Refused("link");
  if (gameOf(id).source === "ace") throw new Refused("puzzle");
  const [moves, occasion] = [line.moves.slice(0, made), `${id}/${attempt}/${made}`];
  return openPractice({ ...line, moves, occasion, par: gameOf(id).par });
}

export async function openGuide() {
  await awaitNews();
  const [game, { deal }] = [gameNamed().name, catalogue.guide];
  return openPractice({ game, strict: false, deal, moves: [], occasion: GUIDED_GAME });
}

/** @param {number} deal */
function openAce(deal) {
  if (!catalogue.aces.some(([number]) => number === deal)) throw new Refused("link");
  const [begun] = gamesOn(deal, (each) => each.source === "ace" && isUnderWay(each));
  return begun?.id ?? startGame({ game: gameNamed().name, deal, source: "ace", par: 1 });
}

/** The game that holds a day, if the player has opened it. @param {string} game @param {string} day */
export function dailyOf(game, day) {
  const attempt = latestAttempt((each) => each.occasion === day && each.game === game);
  const isIt = (/** @type {PlayedGame} */ each) => isDaily(each) && each.occasion === day;
  return attempt && gamesOn(attempt.deal, (each) => isIt(each) && !each.spare).at(0);
}

/** @param {string} game @param {string} day */
async function openDaily(game, day) {
  // A friend's link may be from a zone where it is tomorrow.
  if (!dailyOf(game, day) && day > dayOf()) throw new Refused("early");
  const found =
    dailyOf(game, day) ?? (await namedDeal({ game, strict: false }, `daily ${game} ${day}`));
  const { deal, par } = found;
  const source = day === dayOf() ? "daily" : "past-daily";
  return dailyOf(game, day)?.id ?? startGame({ game, deal, par, occasion: day, source });
}

/**
 * Played by its number, a daily deal would be spoilt for its day, so it opens as that day's.
 * A friend's may be tomorrow's. @param {Rule} rule @param {number} deal
 */
async function dayOfDeal({ game, strict }, deal) {
  const tomorrow = new Date();
  tomorrow.setDate(tomorrow.getDate() + 1);
  for (const day of strict ? [] : [dayOf(), dayOf(tomorrow)]) {
    const name = `daily ${game} ${day}`;
    if (!standsFor(name, deal, LIKELY_CANDIDATES) || dailyOf(game, day)?.ending) continue;
    if ((await namedDeal({ game, strict }, name)).deal === deal) return day;
  }
  return null;
}

/** The first hole that has not been played to its end; after the last, the last. @param {string} name */
async function openRound(name) {
  const { holes: length, ...rule } = readRoundName(name);
  const opened = record()
    .shelf(0)
    .find((item) => item.kind === "round" && item.name === name);
  const find = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    namedDeal(rule, `round ${name} ${at + 1}`);
  const holes =
    opened?.kind === "round" ? opened.holes : await Promise.all(Array.from({ length }, find));
  if (!opened) keep([roundOpened(name, holes)]);
  const held = holes.map(({ deal }, at) =>
    gamesOn(deal, (each) => each.occasion === `${name}/${at + 1}` && !each.spare).at(0),
  );
  const at = held.findIndex((game, hole) => !game?.ending || hole === length - 1);
  return (
    held[at]?.id ??
    startGame({ ...rule, ...holes[at], source: "round", occasion: `${name}/${at + 1}` })
  );
}

/** @param {Address} address @returns {Promise<string>} */
export async function openAddress(address) {
  const { game, deal, daily, round, ace, strict, winnable } = address;
  const number = readDealNumber(deal ?? ace ?? "");
  const isBroken =
    isCutShort(address) ||
    (game !== undefined && !isGame(game)) ||
    ((deal ?? ace) !== undefined && !number) ||
    (daily !== undefined && !isDay(daily));
  if (isBroken) throw new Refused("link");
  const rule = { game: gameNamed(game).name, strict: ["1", "true"].includes(strict) };
  if ("new" in address) return openNew(rule);
  await awaitNews();
  if (round !== undefined) return openRound(round);
  if (daily) return openDaily(rule.game, daily);
  const day = number && !ace && (await dayOfDeal(rule, number));
  if (day) return openDaily(rule.game, day);
  if (number) return ace ? openAce(number) : openDeal(rule, number, winnable === "1");
  return lastGame(game)?.id ?? openNew(rule);
}
