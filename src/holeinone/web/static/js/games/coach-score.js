/** What the coach scores on the deal of a stored game. */

import { think } from "../engine/engine.js";
import { scored } from "../record/writing.js";
import { Refused } from "../refusal.js";
import { gameNamed } from "../rules/catalogue.js";
import { rulesOf } from "../rules/position.js";
import { gameSummary } from "./game-actions.js";
import { keep, record } from "./record-store.js";

/** A round's scorecard needs it again, so a hole's goes into the record. @param {string} id @param {AbortSignal} signal */
export async function coachsStrokes(id, signal) {
  const stored = gameSummary(id);
  if (!stored) throw new Refused("not-found");
  if (stored.coach !== null) return stored.coach;
  const { game, strict, deal, played_as } = stored;
  // The coach plays the same cards whether or not it is told that they can be won.
  const question = { game, strict, deal, rules: rulesOf(gameNamed(game), strict, false) };
  const { strokes } = await think("coachsGame", question, { signal, isBackground: true });
  if (played_as.round) keep([scored(question, "coach", strokes, record().shelf(deal))]);
  return strokes;
}
