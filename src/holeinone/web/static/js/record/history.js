/** Lists of a player's games, from the summaries of all of them, in any order. */
import { gameNamed } from "../rules/catalogue.js";
import { deck } from "../rules/deck.js";
import { UNSEEN } from "../rules/view.js";
import { isBegun } from "./summary.js";

/** @import { View } from "../rules/view.js" */
/** @import { GameSummary } from "./summary.js" */

/** Fewer ranks than this could agree by chance. */
const BEYOND_CHANCE = 8;

/** @param {GameSummary[]} games @param {"started_at" | "played_at"} time */
const latestFirst = (games, time) =>
  games.sort(
    (one, other) => Number(other[time]) - Number(one[time]) || (one.id < other.id ? -1 : 1),
  );

/** Games with a move in them, the latest first. @param {GameSummary[]} all @param {{game?: string | null, deal?: number | null, outcome?: string | null}} [wanted] */
export function history(all, { game, deal, outcome } = {}) {
  const fits = (/** @type {GameSummary} */ each) =>
    each.source !== "practice" &&
    (!game || each.game === game) &&
    (!deal || each.deal === deal) &&
    (!outcome || each.result.outcome === outcome);
  return latestFirst(all.filter(isBegun).filter(fits), "started_at");
}

/** The games that wait for the player, the one last played first. @param {GameSummary[]} all */
export const unfinished = (all) =>
  latestFirst(
    all.filter((game) => game.can_give_up),
    "played_at",
  );

/** The unfinished, unassisted games that this view could be of. @param {GameSummary[]} all @param {View} view */
export const showing = (all, view) =>
  all.filter(
    ({ game, deal, ended_at, assists }) =>
      ended_at === null &&
      !assists.length &&
      gameNamed(game).family === view.rules.family &&
      couldShow(deck(deal), view),
  );

/** By rank, since a real deck's suits are made up. @param {string[]} cards @param {View} view */
function couldShow(cards, { tableau, waste, stockLeft }) {
  const shown = tableau.flatMap((card, slot) =>
    card && card !== UNSEEN ? [[card, cards[slot]]] : [],
  );
  const gone = cards.slice(0, cards.length - stockLeft).filter((_, place) => !tableau[place]);
  const ranksOf = (/** @type {string[]} */ pile) => String(pile.map(([rank]) => rank).sort());
  return (
    shown.every(([card, dealt]) => card[0] === dealt[0]) &&
    (shown.length >= BEYOND_CHANCE || ranksOf(gone) === ranksOf(waste))
  );
}
