/** Several games of one deal: what one shows, the player knows in the others. As `club/copies.py`. */
import { gameNamed } from "../backend/catalogue.js";
import { deck } from "../rules/deck.js";
import { UNSEEN } from "../rules/view.js";
import { allRecords, enter } from "./journal.js";
import { positionOf } from "./record.js";

/** @import { StoredGame } from "../backend/schema.js" */
/** @import { View } from "../rules/view.js" */

/** @param {{game: string, deal: number, id?: string}} of */
export const copiesOf = ({ game, deal, id }) =>
  allRecords().filter(
    (other) =>
      other.deal === deal &&
      other.id !== id &&
      gameNamed(other.game).family === gameNamed(game).family,
  );

/** @param {StoredGame} record */
export const isAtStake = ({ ending, assists }) => !ending && !assists.length;

/** @param {StoredGame[]} records */
export function mark(records) {
  for (const record of records.filter(isAtStake))
    enter(record, { action: "assist", assist: "repeat" });
}

/** The unassisted games under way that were dealt this view's tableau. @param {View} view */
export const gamesShowing = ({ rules, tableau }) =>
  allRecords().filter((record) => {
    if (!isAtStake(record) || gameNamed(record.game).family !== rules.family) return false;
    const cards = deck(record.deal);
    return tableau.every((card, slot) => !card || card === UNSEEN || card === cards[slot]);
  });

/** @param {StoredGame[]} records */
export function markHelped(records) {
  for (const record of records) enter(record, { action: "assist", assist: "hint" });
}

/** @param {StoredGame} record */
export function markIfSeen(record) {
  const tells = (/** @type {StoredGame} */ { started_at, assists, moves, source }) =>
    started_at !== null || assists.length > 0 || moves || source === "ace";
  if (copiesOf(record).some(tells)) mark([record]);
}

/** Marks each copy that still hides a card which this game shows. @param {StoredGame} record */
export function noteCardsSeen(record) {
  const { unseen } = positionOf(record).view;
  const hidesMore = (/** @type {StoredGame} */ copy) =>
    positionOf(copy).view.unseen.some((card) => !unseen.includes(card));
  mark(copiesOf(record).filter(isAtStake).filter(hidesMore));
}
