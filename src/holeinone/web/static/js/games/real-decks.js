/** A game with real cards, by its address, and its lines to watch. */

import { think } from "../engine/engine.js";
import { countIn } from "../navigation/addresses.js";
import { Refused } from "../refusal.js";
import { gameNamed, isGame } from "../rules/catalogue.js";
import { rulesOf } from "../rules/position.js";
import { RealDeck } from "../rules/real-deck.js";
import { t } from "../text/i18n.js";

/** @import { Address } from "../navigation/router.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Replay } from "./replays.js" */

/** The key of the address that was last played at. */
export const LAST_DECK = "real-deck";
/** The key of the text that was last typed or pasted. */
export const TYPED_BOARD = "typed-board";

/** @param {{game: string, strict: boolean}} rule @param {Partial<RealDeck["told"]>} told */
export const newDeck = ({ game, strict }, told = {}) =>
  new RealDeck(rulesOf(gameNamed(game), strict, false), told);

/** @param {Address} address */
export function deckAt(address) {
  const rules = rulesOf(gameNamed(address.game), address.strict === "1", false);
  const deck = isGame(address.game) && RealDeck.read(rules, address);
  if (!deck) throw new Refused("link");
  return deck;
}

/** @param {RealDeck} deck @param {Position[]} positions @returns {Replay} */
const replayOf = (deck, positions) => ({
  game: deck.rules.name,
  strict: deck.rules.strict,
  deal: null,
  code: "",
  known_winnable: false,
  reasons: {},
  frames: positions.map((position) => deck.frameOf(position)),
});

/** From where the game stands or, once it is over, from its start. @param {Address} address @param {AbortSignal} signal */
export async function bestLineAt(address, signal) {
  const played = deckAt(address);
  const cards = played.everyCard;
  const deck = cards && new RealDeck(played.rules, { ...played.told, cards });
  if (!cards || !deck?.position) throw new Refused("link");
  const from = deck.position.view.status === "playing" ? deck.position : deck.positions[0];
  const [{ name: game, strict }, { pile }] = [deck.rules, deck.told];
  const question = { game, strict, cards, pile, moves: from.moves };
  const { moves } = await think("solve", question, { signal });
  return replayOf(deck, from.through(moves));
}

/** @param {Address} address */
export function replayAt(address) {
  const deck = deckAt(address);
  if (!deck.position) throw new Refused("link");
  return replayOf(deck, deck.positions);
}

/** Whose game it is, or that it is one with real cards. @param {Address} address */
export const deckName = ({ by, hole }) =>
  by ? t("competition.whose", { number: countIn(hole), nickname: by }) : t("deck");

/** A game that has ended, for its review. @param {Address} address */
export function reviewAt(address) {
  const deck = deckAt(address);
  const end = deck.position;
  if (!end || end.view.status === "playing") throw new Refused("not-over");
  const { positions, everyCard, told } = deck;
  const line = { ...replayOf(deck, positions), known_winnable: address.winnable === "1" };
  return { line, positions, cards: everyCard ?? told.cards, pile: told.pile, isWhole: !!everyCard };
}
