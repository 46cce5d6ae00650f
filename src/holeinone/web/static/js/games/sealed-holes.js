/** A competition's hole, of which the device knows only the cards that the server has turned. */
import { newDeck } from "./real-decks.js";

/** @import { SealedHole } from "../backend/schema.js" */

/** @param {SealedHole} hole @param {string[]} [run] moves that the server has not been sent */
export function deckOf(hole, run = []) {
  const { cards, moves } = hole;
  const steps = [...moves, ...run].map((move) => (move === "draw" ? move : cards.indexOf(move)));
  return newDeck(hole, { cards, steps });
}

/** @param {string} id @param {number} number */
export const holeAddress = (id, number) => ({ sealed: id, hole: String(number) });

/** The replay of a hole that is no longer sealed. @param {SealedHole} hole @param {string} by a nickname */
export const unsealedAddress = (hole, by) => ({
  watch: "deck",
  line: "game",
  by,
  hole: String(hole.number),
  ...deckOf(hole).written,
});
