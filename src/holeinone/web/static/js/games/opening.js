/** From an address to the stored game that it names. Opening one never ends another. */
import { gameNamed, isGame } from "../backend/catalogue.js";
import { isRefusal, Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { isCutShort } from "../navigation/addresses.js";
import { settings } from "../settings.js";
import { dayOf, isDay, readDealNumber } from "../text/formats.js";

/** @import { DealChoice, GameState } from "../backend/schema.js" */
/** @import { Address } from "../navigation/journey.js" */

/** Spares the activity that is about to open it a second request. @type {GameState | null} */
let justDealt = null;

/** @param {Partial<DealChoice>} choice */
export async function dealGame(choice) {
  justDealt = await routes.newGame({ kind: settings.dealKind, ...choice });
  return justDealt;
}

/**
 * The game with this id or, if it is not this player's, the one that `otherwise` opens.
 * @param {string | undefined} id @param {() => Promise<GameState>} otherwise
 */
export async function openOr(id, otherwise) {
  const dealt = justDealt;
  justDealt = null;
  if (!id) return otherwise();
  if (dealt?.id === id) return dealt;
  return routes.openGame(id).catch((error) => {
    if (isRefusal(error, "not-found")) return otherwise();
    throw error;
  });
}

/** @param {Address} address @returns {Promise<GameState>} */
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
  // A friend's link may be from a zone where it is tomorrow.
  if (daily > dayOf()) throw new Refused("early");
  if (daily) return routes.openDaily({ game: gameNamed(game).name, day: daily, today: dayOf() });
  if (round) return routes.openRound({ id: round });
  if (ace && number) return routes.openAce(number);
  return routes.resume({
    game: number ? gameNamed(game).name : game,
    deal: number,
    strict: ["1", "true"].includes(strict),
    kind: settings.dealKind,
  });
}
