/** A game with real cards, by its address, and what the server can tell of it. */
import { gameNamed, isGame } from "../backend/catalogue.js";
import { Refused } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import { countIn } from "../navigation/addresses.js";
import { rulesOf } from "../rules/position.js";
import { RealDeck } from "../rules/real-deck.js";
import { t } from "../text/i18n.js";

/** @import { Replay } from "../backend/schema.js" */
/** @import { Address } from "../navigation/journey.js" */
/** @import { Position } from "../rules/position.js" */

/** The key of the address that was last played at. */
export const LAST_DECK = "real-deck";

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

/** @param {RealDeck} deck @param {string[]} moves */
const question = ({ rules, told }, moves) => ({
  game: rules.name,
  strict: rules.strict,
  cards: told.cards,
  pile: told.pile,
  moves,
});

/** @param {RealDeck} deck @param {Position[]} positions @returns {Replay} */
const replayOf = (deck, positions) => ({
  game: deck.rules.name,
  strict: deck.rules.strict,
  deal: null,
  code: "",
  captions: {},
  frames: positions.map((position) => deck.frameOf(position)),
});

/** From where the game stands or, once it is over, from its start. @param {Address} address */
export async function bestLineAt(address) {
  const played = deckAt(address);
  const cards = played.everyCard;
  const deck = cards && new RealDeck(played.rules, { ...played.told, cards });
  if (!deck?.position) throw new Refused("link");
  const from = deck.position.view.status === "playing" ? deck.position : deck.positions[0];
  const { moves } = await routes.decksBestLine(question(deck, from.moves));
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

/** The game, and how to ask for its review. @param {Address} address */
export function reviewAt(address) {
  const deck = deckAt(address);
  const end = deck.position;
  if (!end || end.view.status === "playing") throw new Refused("not-over");
  const ask = () => routes.decksReview(question(deck, end.moves));
  return { line: replayOf(deck, deck.positions), ask };
}
