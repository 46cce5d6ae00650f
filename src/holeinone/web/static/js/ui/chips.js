/** A move in small: a card's rank and suit, or a draw. */
import { t } from "../text/i18n.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {string} move */
export const chip = (move) =>
  move === "draw"
    ? h("span", { class: "chip draw" }, t("move.draw"))
    : h(
        "span",
        { class: "chip", "data-suit": move[1] },
        `${move[0].replace("T", "10")}${SUIT_SIGNS[move[1]]}\uFE0E`,
      );
