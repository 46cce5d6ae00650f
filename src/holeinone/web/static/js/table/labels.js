/** The table in words, for a screen reader. */
import { capitalised, cardName, t } from "../text/i18n.js";

/** @import { Frame } from "../rules/position.js" */
/** @import { Game } from "../rules/view.js" */

/** Where a slot lies, as a player would count. @param {Game} game @param {number} place */
export function placeName({ slots, hole }, place) {
  if (place === hole) return t("slot.hole");
  const { x, row } = slots[place];
  const topRow = slots[hole === null ? 0 : hole + 1].row;
  return t("slot.at", { column: Math.floor(x) + 1, row: row - topRow + 1 });
}

/** @param {Game} game @param {Frame} frame @param {number} place */
export function slotLabel(game, frame, place) {
  const [card, where] = [frame.cards[place], placeName(game, place)];
  const isPlayable = card !== null && frame.legal.includes(card);
  const freedom = frame.free.includes(place) ? t("slot.free") : t("slot.covered");
  const name = card ? capitalised(cardName(card)) : t("slot.faceDown");
  return `${name}, ${where}, ${isPlayable ? t("slot.playable") : freedom}`;
}

/** @param {Frame} frame */
export const topCard = (frame) => frame.cards[frame.waste.at(-1) ?? -1] ?? null;

/** @param {Frame} frame */
export function wasteLabel(frame) {
  const top = topCard(frame);
  return top ? t("waste.top", { card: cardName(top) }) : t("waste.empty");
}

/** What can be done next. @param {Frame} frame */
export function optionsLabel(frame) {
  if (frame.status !== "playing") return "";
  const cards = frame.legal.filter((move) => move !== "draw").map(cardName);
  return cards.length ? t("spoken.playable", { cards: cards.join(", ") }) : t("spoken.stuck");
}

/** Every card in sight: by column or, where cards lie between columns, by row. @param {Game} game @param {Frame} frame */
export function tableInWords({ slots, hole }, frame) {
  const name = (/** @type {number} */ place) => {
    const card = frame.cards[place];
    const words = card ? cardName(card) : t("spoken.faceDown");
    return frame.free.includes(place) ? `${words} (${t("slot.free")})` : words;
  };
  const places = [...slots.keys()].filter((place) => place !== hole);
  const inColumns = places.every((place) => Number.isInteger(slots[place].x));
  const lineOf = (/** @type {number} */ place) => slots[place][inColumns ? "x" : "row"];
  const lines = [...new Set(places.map(lineOf))].map((line) => {
    const held = places.filter((place) => lineOf(place) === line && !frame.waste.includes(place));
    const cards = held.map(name).join(", ") || t("spoken.empty");
    return t(inColumns ? "spoken.column" : "spoken.row", { number: line + 1, cards });
  });
  const { strokes, left, stock_left: stock } = frame;
  return [
    wasteLabel(frame),
    optionsLabel(frame),
    ...lines,
    hole !== null && !frame.waste.includes(hole) ? t("spoken.hole", { card: name(hole) }) : "",
    t("spoken.scores", { strokes, left, stock }),
  ];
}
