/** From an address to a game on this device. Opening one never ends another. */
import { catalogue, gameNamed, isGame } from "../backend/catalogue.js";
import { IS_SITE, Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { isCutShort } from "../navigation/addresses.js";
import { LAST_DEAL } from "../rules/deck.js";
import { settings } from "../settings.js";
import { dayOf, isDay, readDealNumber } from "../text/formats.js";
import { markIfSeen, noteCardsSeen } from "./copies.js";
import { dailyInHand, isGraded, takePick } from "./hand.js";
import { allRecords, enter, newId, recordOf } from "./journal.js";
import { awaitNews, send } from "./outbox.js";
import { positionOf, termsOf } from "./record.js";
import { isDaily, summaryOf } from "./state.js";

/** @import { StoredGame } from "../backend/schema.js" */
/** @import { Address } from "../navigation/journey.js" */

export const GUIDED_GAME = "lesson/first-game/0";

/** It is on the device already, so there is no news of it to wait for. */
let justDealt = "";

/** @param {Pick<StoredGame, "game" | "deal" | "source"> & Partial<StoredGame>} details */
export function newRecord(details) {
  const now = Date.now() / 1000;
  const record = opened({
    ...{ id: newId(), strict: false, occasion: "", par: null, dealt_at: now, opened_at: now },
    ...{ started_at: null, moves: "", undone: "", assists: [], revision: 0, undos: 0 },
    ...{ elapsed_ms: 0, ending: null, given: 0, restarted: [], others: [], spare: false },
    ...{ passed: false, ...details },
  });
  markIfSeen(record);
  noteCardsSeen(record);
  return recordOf(record.id) ?? record;
}

/** @param {StoredGame} record */
function opened(record) {
  enter(record, { action: "open" });
  return recordOf(record.id) ?? record;
}

/** @param {{game: string, strict: boolean, deal?: number | null}} choice */
function dealt({ game, strict, deal }) {
  const kind = isGraded({ game, strict }) ? settings.dealKind : "any";
  if (deal) return newRecord({ game, strict, deal, source: "number" });
  if (kind === "any")
    return newRecord({
      game,
      strict,
      deal: 1 + Math.floor(Math.random() * LAST_DEAL),
      source: kind,
    });
  const [picked, par] = takePick({ game, strict }, kind);
  return newRecord({ game, strict, deal: picked, par, source: kind });
}

/** @param {Parameters<typeof dealt>[0]} choice */
export function dealGame(choice) {
  const record = dealt(choice);
  justDealt = record.id;
  return summaryOf(record);
}

/** Nothing, if the player has no such game. @param {string} id */
export async function fetchGame(id) {
  if (recordOf(id)) await awaitNews({ wanted: [id] });
  else if (!IS_SITE && /^[\w-]{1,40}$/.test(id)) await send({ wanted: [id] });
  return recordOf(id);
}

/** A game that only the server can deal. @param {Promise<{id: string}>} dealing */
export async function fromServer(dealing) {
  const { id } = await dealing;
  await send({ wanted: [id] });
  const record = recordOf(id);
  if (!record) throw new Refused("not-found");
  justDealt = id;
  return record;
}

/**
 * The game with this id or, if it is not this player's, the one that `otherwise` opens.
 * @param {string | undefined} id @param {() => Promise<StoredGame>} otherwise
 */
export async function openOr(id, otherwise) {
  const fresh = id === justDealt && recordOf(id);
  justDealt = "";
  if (fresh) return fresh;
  const record = id && (await fetchGame(id));
  return record ? opened(record) : otherwise();
}

/** The first game on the device that fits. @param {(record: StoredGame) => unknown} fits */
function reopened(fits) {
  const record = allRecords().find(fits);
  return record && opened(record);
}

/** @param {StoredGame} record */
const isUnderWay = (record) => positionOf(record).view.status === "playing";

export async function openGuide() {
  await awaitNews();
  const [game, { deal }] = [gameNamed().name, catalogue.guide];
  return (
    reopened((record) => record.occasion === GUIDED_GAME && isUnderWay(record)) ??
    newRecord({ game, deal, source: "practice", occasion: GUIDED_GAME })
  );
}

/** @param {number} deal */
function openAce(deal) {
  if (!catalogue.aces.some(([number]) => number === deal)) throw new Refused("link");
  return (
    reopened((record) => record.source === "ace" && record.deal === deal && isUnderWay(record)) ??
    newRecord({ game: gameNamed().name, deal, source: "ace", par: 1 })
  );
}

/** @param {string} game @param {string} day */
async function openDaily(game, day) {
  const today = dayOf();
  // A friend's link may be from a zone where it is tomorrow.
  if (day > today) throw new Refused("early");
  const inHand = await dailyInHand(game, day);
  const begun = reopened(
    (each) => isDaily(each) && !each.spare && each.game === game && each.occasion === day,
  );
  if (begun) return begun;
  const dealFromHand = (/** @type {[number, number]} */ [deal, par]) =>
    newRecord({ game, deal, par, occasion: day, source: day === today ? "daily" : "past-daily" });
  if (IS_SITE && !inHand) throw new Refused("no-such-day");
  // The device knows of the latest days only, so an earlier one may have its game on the server.
  if (inHand && (IS_SITE || day === today)) return dealFromHand(inHand);
  return fromServer(routes.openDaily({ game, day, today })).catch((error) => {
    if (inHand && error.code === "offline") return dealFromHand(inHand);
    throw error;
  });
}

/** The game under way on a deal, or the last opened if it fits. @param {string | undefined} game @param {boolean} strict @param {number} [deal] */
function resume(game, strict, deal) {
  const ofType = allRecords().filter(
    (each) => each.source !== "practice" && (!game || each.game === game),
  );
  const isIt = (/** @type {StoredGame} */ each) => each.deal === deal && each.strict === strict;
  const unfinished = ofType.filter((each) => isIt(each) && termsOf(each).counts && !each.ending);
  const latest = ofType.slice(0, 1).find((each) => !deal || (isIt(each) && termsOf(each).counts));
  const found = unfinished.find((each) => each.started_at) ?? unfinished[0] ?? latest;
  return found ? opened(found) : dealt({ game: gameNamed(game).name, strict, deal });
}

/** @param {Address} address @returns {Promise<StoredGame>} */
export async function openAddress(address) {
  const { game, deal, daily, round, ace, strict } = address;
  const number = readDealNumber(deal ?? ace ?? "");
  const isBroken =
    isCutShort(address) ||
    (game !== undefined && !isGame(game)) ||
    ((deal ?? ace) !== undefined && !number) ||
    (daily !== undefined && !isDay(daily)) ||
    round === "";
  if (isBroken) throw new Refused("link");
  if (round) return fromServer(routes.openRound({ id: round }));
  await awaitNews();
  if (daily) return openDaily(gameNamed(game).name, daily);
  if (ace && number) return openAce(number);
  return resume(number ? gameNamed(game).name : game, ["1", "true"].includes(strict), number);
}
