/** The address of each activity, and the links that go to other people. */

/** @import { GameSummary } from "../games/state.js" */
/** @import { Address } from "./router.js" */

/** The odds allow for a deal that was picked as winnable, whoever plays it. @param {{known_winnable?: boolean}} deal @returns {Address} */
const ifWinnable = ({ known_winnable }) => (known_winnable ? { winnable: "1" } : {});

/** @param {{game: string, strict: boolean, deal: number | null, known_winnable?: boolean}} deal @returns {Address} */
export const dealAddress = (deal) => ({
  game: deal.game,
  ...ifWinnable(deal),
  deal: String(deal.deal),
  ...(deal.strict && { strict: "1" }),
});

/** A deal of the kind that the settings name. @param {{game: string, strict: boolean}} rule @returns {Address} */
export const newGameAddress = ({ game, strict }) => ({
  new: "1",
  game,
  ...(strict && { strict: "1" }),
});

/** @param {{code: string, known_winnable?: boolean}} replay @returns {Address} */
export const replayAddress = (replay) => ({ ...ifWinnable(replay), replay: replay.code });

/** @param {string} game @param {string} day @returns {Address} */
export const dailyAddress = (game, day) => ({ daily: day, game });

/** What opens the same cards for anyone. @param {GameSummary} game @returns {Address} */
export function publicAddress(game) {
  const { day, round } = game.played_as;
  if (day) return dailyAddress(game.game, day);
  if (round) return { round };
  return game.terms.puzzle ? { ace: String(game.deal) } : dealAddress(game);
}

/** In another player's browser, this opens the same cards afresh. @param {GameSummary} game @returns {Address} */
export const gameAddress = (game) => ({ ...publicAddress(game), play: game.id });

/** @param {number} attempt @returns {Address} */
const ofAttempt = (attempt) => (attempt ? { attempt: String(attempt) } : {});

/** @param {string} id @returns {Address} */
export const reviewAddress = (id, attempt = 0) => ({ review: id, ...ofAttempt(attempt) });

/** @param {string} id @param {"game" | "best" | "coach"} line @returns {Address} */
export const watchAddress = (id, line, attempt = 0) => ({ watch: id, line, ...ofAttempt(attempt) });

/** @param {string} id @param {number} attempt @param {number} place from 1 @returns {Address} */
export const mistakeAddress = (id, attempt, place) => ({
  mistakes: id,
  ...ofAttempt(attempt),
  place: String(place),
});

/** @param {string} id @param {number} attempt @param {number} moves @returns {Address} */
export const branchAddress = (id, attempt, moves) => ({
  branch: id,
  ...ofAttempt(attempt),
  move: String(moves),
});

/** A whole number from an address, or 0. @param {string | undefined} text */
export const countIn = (text) => (/^\d{1,6}$/.test(text ?? "") ? Number(text) : 0);

const CHECKED = ["game", "deal", "strict", "round"];

/** @param {Address} address */
function checkOf(address) {
  const text = CHECKED.map((name) => address[name] ?? "").join();
  return [...text]
    .reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 46649, 0)
    .toString(36);
}

/** A number that is cut short is another deal, so a check goes before it. @param {Address} address */
export const withCheck = (address) =>
  address.deal || address.round ? { check: checkOf(address), ...address } : address;

/** @param {Address} address */
export const isCutShort = (address) => "check" in address && address.check !== checkOf(address);
