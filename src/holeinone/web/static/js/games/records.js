/** What a player's games add up to: the server's word where it can be had, or else the device's. */
import { catalogue } from "../backend/catalogue.js";
import { isRefusal } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as storage from "../device/storage.js";
import { dayOf } from "../text/formats.js";
import { allRecords } from "./journal.js";
import { canGiveUp, termsOf } from "./record.js";
import { isDaily, resultOf, summaryOf } from "./state.js";

/** @import { Ace, Calendar, StoredGame } from "../backend/schema.js" */

/**
 * @template Answer @param {string} key @param {() => Promise<Answer>} ask
 * @param {(lastHeard: Answer | undefined) => Answer} reckon from the server's last answer
 */
async function askOrReckon(key, ask, reckon) {
  try {
    const answer = await ask();
    storage.write(key, answer);
    return answer;
  } catch (error) {
    if (!isRefusal(error, "offline", "no-server")) throw error;
    return reckon(storage.read(key));
  }
}

const begun = () => allRecords().filter(({ started_at }) => started_at !== null);

export const unfinished = () => allRecords().filter(canGiveUp).map(summaryOf);

/** @param {string} game @param {string} today @returns {Promise<Calendar>} */
export const calendar = (game, today) =>
  askOrReckon(
    `calendar/${game}`,
    () => routes.calendar(game, today),
    (heard) => {
      const days = { ...heard?.days };
      for (const record of begun().filter(
        (each) => isDaily(each) && !each.spare && each.game === game,
      )) {
        const { id, par, occasion, source } = record;
        days[occasion] = { id, par, result: resultOf(record), on_the_day: source === "daily" };
      }
      return { days, streak: streakOf(days, today) };
    },
  );

/** Days in a row whose deal was begun on the day and played to its end. @param {Calendar["days"]} days @param {string} today */
function streakOf(days, today) {
  const date = new Date(`${today}T12:00`);
  const isKept = () => days[dayOf(date)]?.on_the_day && days[dayOf(date)].result.strokes;
  let streak = 0;
  if (!isKept()) date.setDate(date.getDate() - 1);
  for (; isKept(); date.setDate(date.getDate() - 1)) streak++;
  return streak;
}

/** @returns {Promise<Ace[]>} */
export const aces = () =>
  askOrReckon("aces", routes.aces, (heard = []) => {
    const tried = begun().filter(({ source }) => source === "ace");
    return catalogue.aces.map(([deal, grade]) => {
      const [known, tries] = [
        heard.find((ace) => ace.deal === deal),
        tried.filter((each) => each.deal === deal),
      ];
      const solved = known?.solved || tries.some((each) => resultOf(each).outcome === "won");
      return { deal, grade, solved, begun: known?.begun || tries.length > 0 };
    });
  });

/** The games that a static site lists, the latest first. */
export const playedHere = () =>
  begun()
    .filter(({ source }) => source !== "practice")
    .sort((one, other) => Number(other.started_at) - Number(one.started_at));

/** @param {StoredGame[]} records of one game and rule @param {boolean} assisted */
export function sumsOf(records, assisted) {
  const ended = records
    .filter((record) => termsOf(record).counts && record.ending?.assisted === assisted)
    .sort((one, other) => Number(other.ending?.at) - Number(one.ending?.at));
  const wins = ended.map((record) => resultOf(record).outcome === "won");
  const overPar = ended.flatMap((record) => {
    const { strokes } = resultOf(record);
    return strokes && record.par ? [strokes - record.par] : [];
  });
  return {
    played: ended.length,
    won: wins.filter(Boolean).length,
    streak: [...wins, false].indexOf(false),
    with_par: overPar.length,
    over_par: overPar.reduce((sum, over) => sum + over, 0),
  };
}

/** As the server's export, which `club/export_file.py` reads. */
export function exportText() {
  const games = begun()
    .sort((one, other) => Number(one.started_at) - Number(other.started_at))
    .map((record) => ({ ...record, rating: null }));
  return JSON.stringify({ format: "holeinone", version: 2, nickname: null, rounds: [], games });
}
