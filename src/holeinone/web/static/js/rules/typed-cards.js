/** The cards in a text, in the order typed. It knows no shape: the player says how they lie. */
import { RANKS } from "./deck.js";
import { UNSEEN } from "./view.js";

/** @typedef {"hole" | "waste" | "stock"} Pile */
/** @typedef {{lines: string[][], piles: Partial<Record<Pile, string[]>>, strays: string[]}} Typed Each card is its rank and any suit. */

export const GONE = "-";
const RANK_WORDS = [
  ...["ace ess a e 1 14", "two to 2", "three tre 3", "four fire 4", "five fem 5", "six seks 6"],
  ...["seven sju syv 7", "eight åtte 8", "nine ni 9", "ten ti t 10 0", "jack knekt kn j 11"],
  ...["queen dame q d 12", "king konge k 13"],
].map((words) => words.split(" "));
const SUIT_WORDS = Object.entries({
  C: "clubs? kløver [c♣♧]",
  D: "diamonds? ruter [d♦♢]",
  H: "hearts? hjerter [h♥♡]",
  S: "spades? spar [s♠♤]",
}).map(([suit, words]) => [suit, words.replaceAll(" ", "|")]);
const RANK = RANK_WORDS.flat()
  .sort((one, other) => other.length - one.length)
  .join("|");
const SUIT = SUIT_WORDS.map(([, words]) => words).join("|");
const SPELT_SUIT = "clubs?|diamonds?|hearts?|spades?|kløver|ruter|hjerter|spar|[♣♦♥♠]";
/** A card in several words, which is made one. */
const PHRASE = new RegExp(
  `(^|[^\\p{L}\\d])(?:(${RANK}) *(?:of )?(${SPELT_SUIT})|(${SPELT_SUIT}) *(${RANK}))(?![\\p{L}\\d])`,
  "gu",
);
const SUITED = new RegExp(`(${RANK})(${SUIT})|(${SUIT})(${RANK})|\\?\\?|xx`, "gu");
/** @type {[Pile, RegExp][]} */
const LABELS = [
  ["stock", /^\W*(stock|talon|deck|draw|stokk(en)?)( ?pile)?\b( *\(?\d+\)? *(?=:))?/],
  ["waste", /^\W*(waste|foundations?|discard|pile|(kaste)?bunken?)( ?pile)?\b/],
  ["hole", /^\W*(hole( card)?|det skjulte kortet)\b/],
];
const LINE_NAME =
  /^\s*(\p{L}{3,}\s*\d+\b:?|(tableau|tablå|peaks)\b|[\p{L} ]{3,}:|\d+[.):]\s|[*•]\s)/u;

/** @param {string} word */
const rankIn = (word) => RANKS[RANK_WORDS.findIndex((words) => words.includes(word))];
/** @param {string} word */
const suitIn = (word) => SUIT_WORDS.find(([, words]) => word.match(`^(${words})$`))?.[0];

/** Null if it is no card, or run of cards. @param {string} word @param {boolean} hasSuits @returns {string[] | null} */
function cardsOf(word, hasSuits) {
  if (/^[-–—]{1,2}$/.test(word)) return [GONE];
  if (rankIn(word)) return [rankIn(word)];
  if (!word.replace(SUITED, ""))
    return [...word.matchAll(SUITED)].map(([, rank, suit, first, last]) =>
      rank || last ? rankIn(rank ?? last) + suitIn(suit ?? first) : UNSEEN,
    );
  const glued = !hasSuits && /^([2-9atjqk?x]|10?|0)+$/.test(word) && word.match(/10|./g);
  return glued ? glued.map((letter) => rankIn(letter) ?? UNSEEN) : null;
}

/** @param {string} line */
const wordsIn = (line) =>
  line
    .replace(
      PHRASE,
      (_, before, rank, suit, first, last) =>
        `${before}${rank ?? last}${suitIn(suit ?? first)?.toLowerCase()}`,
    )
    .split(/[\s,;:|/"'`*()[\]]+/)
    .filter(Boolean);

/** A line of mostly other words is a title. @param {string} text @returns {Typed} */
export function typedCards(text) {
  /** @type {Typed} */
  const typed = { lines: [], piles: {}, strays: [] };
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, "")
    .toLowerCase();
  const suited = wordsIn(plain).filter((word) => cardsOf(word, true)?.[0].match(/.[CDHS]/));
  const cardsIn = (/** @type {string} */ word) => cardsOf(word, suited.length > 3);
  for (const whole of plain.replace(/#.*/g, "").split(/\r\n?|\n/)) {
    const [pile, label] = LABELS.find(([, pattern]) => pattern.test(whole)) ?? [];
    const words = wordsIn(label ? whole.replace(label, "") : whole);
    const said = label || words.every(cardsIn) ? words : wordsIn(whole.replace(LINE_NAME, ""));
    const strays = said.filter((word) => !cardsIn(word));
    const isHeading = said.length > 5 && said.every((word, at) => word === String(at + 1));
    const isCount = /^(1[5-9]|2\d)( cards| kort)?$/.test(said.join(" "));
    if (pile === "stock" && isCount) typed.piles.stock = Array(Number(said[0])).fill(UNSEEN);
    else if (isCount || isHeading || (said.length && 2 * strays.length >= said.length)) continue;
    else {
      const cards = said.flatMap((word) => cardsIn(word) ?? UNSEEN);
      typed.strays.push(...strays);
      if (pile) typed.piles[pile] = cards.filter((card) => card !== GONE);
      else if (cards.length) typed.lines.push(cards);
    }
  }
  return typed;
}
