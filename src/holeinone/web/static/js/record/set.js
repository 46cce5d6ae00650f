/** A record in memory. What is derived from a deal is remembered until one of its items changes. */
import { gamesOf } from "./games.js";
import { shelfOf, supersedes } from "./items.js";
import { summaryOf } from "./summary.js";

/** @import { PlayedGame } from "./games.js" */
/** @import { Item } from "./items.js" */
/** @import { GameSummary } from "./summary.js" */
/** @typedef {{items: Item[], games?: PlayedGame[], summaries?: GameSummary[]}} Shelf */

const DEALS_A_STEP = 20;

export class RecordSet {
  /** @type {Map<string, Item>} */
  #items = new Map();
  /** @type {Map<number, Shelf>} */
  #shelves = new Map();
  /** By game's id. @type {Map<string, number>} */
  #deals = new Map();

  /** Union. Returns the items that were new or had grown. @param {Iterable<Item>} batch */
  add(batch) {
    const changed = [];
    const copies = new Set();
    for (const item of batch) {
      if (!supersedes(item, this.#items.get(item.id))) continue;
      this.forget(item.id);
      this.#items.set(item.id, item);
      // Training puts thousands on one shelf, so a shelf is copied once for a whole batch.
      const deal = shelfOf(item);
      const items = this.shelf(deal);
      if (copies.has(items)) items.push(item);
      else copies.add(this.#shelves.set(deal, { items: [...items, item] }).get(deal)?.items);
      if (item.kind === "attempt") this.#deals.set(item.of, item.deal);
      changed.push(item);
    }
    return changed;
  }

  /** Only a blank attempt may be forgotten for good. @param {string} id */
  forget(id) {
    const item = this.#items.get(id);
    if (!item) return;
    this.#items.delete(id);
    this.#shelves.set(shelfOf(item), {
      items: this.shelf(shelfOf(item)).filter((i) => i !== item),
    });
  }

  /** @param {string} id */
  item(id) {
    return this.#items.get(id);
  }

  items() {
    return [...this.#items.values()];
  }

  /** @param {number} deal */
  shelf(deal) {
    return this.#shelves.get(deal)?.items ?? [];
  }

  /** @param {number} deal */
  gamesOn(deal) {
    const shelf = this.#shelves.get(deal) ?? { items: [] };
    shelf.games ??= gamesOf(shelf.items);
    return shelf.games;
  }

  /** @param {string} id */
  game(id) {
    return this.gamesOn(this.#deals.get(id) ?? 0).find((game) => game.id === id);
  }

  summaries() {
    const all = [];
    for (const shelf of this.#shelves.values()) all.push(...summariesOn(shelf));
    return all;
  }

  /** Derives a few deals a step, for idle time. */
  *warm() {
    let derived = 0;
    for (const shelf of this.#shelves.values()) {
      if (shelf.summaries) continue;
      summariesOn(shelf);
      if (++derived % DEALS_A_STEP === 0) yield;
    }
  }
}

/** @param {Shelf} shelf */
function summariesOn(shelf) {
  shelf.summaries ??= (shelf.games ?? gamesOf(shelf.items)).map(summaryOf);
  return shelf.summaries;
}
