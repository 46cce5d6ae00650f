/** The daily deals that a player has played, and their streak. */
import { isBegun, isDaily } from "./summary.js";

/** @import { GameSummary, Result } from "./summary.js" */
/**
 * @typedef {{id: string, result: Result, par: number | null, on_the_day: boolean}} Day
 * @typedef {{days: Record<string, Day>, streak: number}} Calendar
 */

const DAY_MS = 24 * 60 * 60 * 1000;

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
  return { days, streak: dailyStreak(days, today) };
}

/** Today may still be played, and whoever has flown west may have played tomorrow. @param {Calendar["days"]} days @param {string} today */
function dailyStreak(days, today) {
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
