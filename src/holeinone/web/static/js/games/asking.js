/** The server's coach has reasons. The one on this device answers if that is away or slow. */
import { ignoreRefusal, pause } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as coach from "../coach/coach.js";

/** @import { Analysis } from "../backend/schema.js" */
/** @import { Advice } from "../coach/kernel.js" */
/** @import { View } from "../rules/view.js" */

const SERVER_FIRST_MS = 1500;

/**
 * Gives whether there was any answer. One from the server may follow one from the device.
 * @template Explained @template Plain
 * @param {Promise<Explained | null>} fromServer @param {() => Promise<Plain | null>} fromDevice
 * @param {(answer: Explained | Plain) => void} take
 */
export async function askEitherCoach(fromServer, fromDevice, take) {
  const explained = fromServer.catch(ignoreRefusal);
  const isPrompt = await Promise.race([explained, pause(SERVER_FIRST_MS)]);
  const own = isPrompt ? null : await fromDevice().catch(() => null);
  if (own) take(own);
  const answer = await explained;
  if (answer) take(answer);
  return Boolean(own ?? answer);
}

/**
 * For a view that belongs to no stored game.
 * @param {View} view @param {() => boolean} isWanted @param {(ranking: Analysis | Advice) => void} take
 */
export function rankRuns({ rules, tableau, waste, draws }, isWanted, take) {
  const { name: game, strict } = rules;
  const own = async () =>
    isWanted() ? coach.advise(game, strict, { tableau, waste, draws }) : null;
  return askEitherCoach(routes.analysis({ game, strict, tableau, waste }), own, take);
}
