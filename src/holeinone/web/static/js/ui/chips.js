/** A move in small: a card's rank and suit, or a draw. */
import { moveName, t } from "../text/i18n.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** As a card's corner has it. @param {string} card or its rank */
export const rankSign = (card) => card[0].replace("T", "10");

/** @param {string} move */
const isCard = (move) => move !== "draw" && move !== "reveal";

/** @param {string} move or a rank alone, or "reveal" for a card that turns up */
export function chip(move) {
  if (!isCard(move)) return h("span", { class: `chip ${move}` }, t(`chip.${move}`));
  if (!move[1]) return h("span", { class: "chip" }, rankSign(move));
  const attributes = { role: "img", "aria-label": moveName(move), "data-suit": move[1] };
  return h(
    "span",
    { class: "chip", ...attributes },
    `${rankSign(move)}${SUIT_SIGNS[move[1]]}\uFE0E`,
  );
}

/**
 * @param {string[]} moves
 * @param {{most?: number, isSuitless?: boolean}} how with more than `most`, the middle is left out
 */
export function chips(moves, { most = Infinity, isSuitless = false } = {}) {
  const all = moves.map((move) => chip(isSuitless && isCard(move) ? move[0] : move));
  const cut = moves.length - most + 1;
  if (cut > 1) all.splice(most - 2, cut, h("small", {}, `…+${cut}`));
  return h("span", { class: "chips" }, ...all);
}

/** A sentence with its cards drawn as cards. @param {import("../text/reasons.js").Part[]} parts */
export const withChips = (parts) =>
  parts.map((part) => (typeof part === "string" ? part : chip(part.card)));
