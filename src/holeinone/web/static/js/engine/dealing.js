/** Winnable deals, by chance or by name, and their par and grade. As `holeinone.dealing`. */
import { GRADES } from "../rules/catalogue.js";
import { deck, LAST_DEAL } from "../rules/deck.js";
import { candidate, sha256 } from "../rules/named.js";
import { standing } from "./solving.js";

/** @import { Grade } from "../rules/catalogue.js" */
/** @import { Kernel } from "./kernel.js" */

/** One sweep takes so many in every game. */
const AT_ONCE = 4;

/** @param {Kernel} kernel @param {number[]} deals */
function winnableAmong(kernel, deals) {
  const starts = deals.map((deal) => standing(kernel, { cards: deck(deal), moves: [] }));
  const [{ occupied, stock }, decks] = [starts[0], starts.map((start) => start.deck)];
  kernel.write("batch", { decks, count: decks.length, width: stock + 1, occupied, stock });
  kernel.run("score_decks");
  return deals.filter((_, at) => kernel.read("batch", "decks", at, "left") === 0);
}

/** As Python prints a tuple of cards, which par's dice are made from. @param {string[]} cards */
const printed = (cards) =>
  `('${cards.join("', '")}'${cards.length === 1 ? "," : ""})`.replace("''", "");

/** @param {Kernel} kernel @param {number} deal @returns {{deal: number, par: number, grade: Grade}} */
function rated(kernel, deal) {
  const [cards, { slot_count, stock, face_down }] = [deck(deal), kernel.read("layout")];
  const tableau = cards.slice(0, slot_count).map((card, slot) => (face_down[slot] ? "??" : card));
  const waste = cards.slice(slot_count, cards.length - stock);
  const seen = `${printed(tableau)}, ${printed(waste)}`;
  const dice = kernel
    .read("opening", "dice")
    .map(
      (/** @type {number} */ _, /** @type {number} */ seed) => sha256(`(${seed}, ${seen})`) >> 8n,
    );
  kernel.setView({ tableau, waste, draws: 0 });
  kernel.write("opening", { dice });
  kernel.run("rate_opening");
  return {
    deal,
    par: kernel.read("opening", "par"),
    grade: GRADES[kernel.read("opening", "grade")],
  };
}

/** @param {Kernel} kernel @param {{deal: number}} question */
export function* par(kernel, { deal }) {
  yield;
  return rated(kernel, deal).par;
}

/** @param {Kernel} kernel @param {(attempt: number) => number} source @param {Grade} [grade] */
function* firstWinnable(kernel, source, grade) {
  for (let first = 0; ; first += AT_ONCE) {
    const deals = Array.from({ length: AT_ONCE }, (_, at) => source(first + at));
    for (const deal of winnableAmong(kernel, deals)) {
      const found = rated(kernel, deal);
      if (!grade || found.grade === grade) return found;
    }
    yield;
  }
}

/** @param {Kernel} kernel @param {{grade?: Grade}} question */
export const pick = (kernel, { grade }) =>
  firstWinnable(kernel, () => 1 + Math.floor(Math.random() * LAST_DEAL), grade);

/** @param {Kernel} kernel @param {{name: string}} question such as `daily golf 2027-01-31` */
export const namedDeal = (kernel, { name }) =>
  firstWinnable(kernel, (attempt) => candidate(name, attempt));
