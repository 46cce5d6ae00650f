/** A reason in words. It mirrors `coach/reasons/sentences.py`. */
import { RANKS } from "../rules/deck.js";
import { cardName, t, template } from "./i18n.js";

/** @import { Reason } from "../engine/reason.js" */
/** @typedef {string | {card: string}} Part */
/** @typedef {(card: string) => string} Namer */

/** @param {string} list @param {number} place */
const wordOf = (list, place) => t(`words.${list}`).split(",")[place];

/** @param {string} key @param {Record<string, Part[]>} values @param {number} [count] @returns {Part[]} */
const filled = (key, values, count) =>
  template(key, count)
    .split(/\{(\w+)\}/)
    .flatMap((piece, at) => (at % 2 ? values[piece] : piece || []));

/** @param {Reason} reason @returns {Record<string, Part[]>} */
function valuesOf({ shared, run, rival, subject, needy, coming, count }) {
  const [first, second] = coming.map((rank) => wordOf("any", RANKS.indexOf(rank)));
  return {
    card: [{ card: run[0] }],
    other: [{ card: rival[0] }],
    last: [{ card: shared[shared.length - 1] }],
    subject: [{ card: String(subject) }],
    needy: [needy.length > 1 ? wordOf("all", RANKS.indexOf(needy[0][0])) : { card: needy[0] }],
    coming: [second ? t("reason.or", { first, second }) : first],
    count: [wordOf("counts", count)],
  };
}

/**
 * What to do and why, as text and cards.
 * @param {Reason} reason
 * @param {boolean} [isAtParting] the shared cards have been played, so it need not say "after"
 */
export function sentenceParts(reason, isAtParting = false) {
  const values = valuesOf(reason);
  let why = reason.fact ? filled(`reason.why.${reason.fact}`, values, reason.count) : [];
  if (reason.isGeneral && reason.fact !== "none") why = filled("reason.partly", { why });
  const after = reason.shared.length && !isAtParting ? ".after" : "";
  return filled(`reason.${reason.choice}${after}`, { ...values, why });
}

/** What to think about. It names no move, and a forced run has none. @param {Reason} reason */
export const nudgeParts = (reason) =>
  reason.nudge ? filled(`nudge.${reason.nudge}`, valuesOf(reason)) : null;

/** @type {Namer} */
const bySuit = (card) => t("reason.card", { card: cardName(card) });

/**
 * For a real deck, whose suits are made up: "the eight in column three".
 * @param {{slots: {x: number, row: number}[], hole: number | null}} game
 * @param {(string | null)[]} tableau as it was where the reason's runs begin
 * @returns {Namer}
 */
export const byPlace =
  ({ slots, hole }, tableau) =>
  (card) => {
    const slot = tableau.indexOf(card);
    if (slot === hole) return t("lies.hole");
    const places = [...slots.keys()].filter((place) => place !== hole);
    const inColumns = places.every((place) => Number.isInteger(slots[place].x));
    const lineOf = (/** @type {number} */ place) => slots[place][inColumns ? "x" : "row"];
    const line = places.filter((place) => lineOf(place) === lineOf(slot));
    const hasTwin = line.some((place) => place !== slot && tableau[place]?.[0] === card[0]);
    return t(`lies.${inColumns ? "column" : "row"}${hasTwin ? ".at" : ""}`, {
      rank: wordOf("the", RANKS.indexOf(card[0])),
      line: wordOf("counts", lineOf(slot) + 1),
      at: wordOf("counts", line.indexOf(slot) + 1),
    });
  };

/** Parts as plain text. @param {Part[]} parts @param {Namer} [nameOf] */
export const inWords = (parts, nameOf = bySuit) =>
  parts.map((part) => (typeof part === "string" ? part : nameOf(part.card))).join("");
