/** The player's record as this device keeps it, and which of its items a server has confirmed. */
import * as storage from "../device/storage.js";
import { isBlank, newId, supersedes } from "../record/items.js";
import { RecordSet } from "../record/set.js";
import { Signal } from "../signal.js";

/** @import { Row } from "../device/storage.js" */
/** @import { Item } from "../record/items.js" */
/** @typedef {{item: Item, imported?: boolean, sent?: string}} Kept `sent` names the server's copy that has it */

const ITEM = "item/";
const SLICE_MS = 8;
/** Of format 1, these mean what they did. */
const CARRIED_OVER = ["real-deck", "hosting"];

/** Items that are new or have grown, in this tab or another. @type {Signal<Item[]>} */
export const recordChanged = new Signal();
/** The ids that the server has yet to confirm. @type {Set<string>} */
export const unsent = new Set();
const set = new RecordSet();

export const record = () => set;

/** @param {string} id @returns {Kept} */
export const keptAs = (id) => storage.read(ITEM + id);

const serversCopy = () => storage.read("copy") ?? "first";

/** An attempt only grows, so a tab with a shorter one cannot write over it. @param {Kept} kept @returns {Row} */
const rowOf = (kept) => [ITEM + kept.item.id, kept, "log" in kept.item ? kept.item.log.length : 0];

/** @param {Item} item */
const isNews = (item) => supersedes(item, set.item(item.id));

/** What the player has just done. @param {Item[]} items */
export function keep(items) {
  const rows = items.filter(isNews).map((item) => rowOf({ item }));
  storage.writeRows(rows, true);
}

/** @param {Item[]} items */
export function keepImported(items) {
  storage.writeRows(items.filter(isNews).map((item) => rowOf({ item, imported: true })));
}

/** Items that the server has. @param {Item[]} items @param {Row[]} along written with them, or not at all */
export function keepConfirmed(items, along) {
  const isSame = (/** @type {Item} */ item) => !supersedes(keptAs(item.id).item, item);
  const rows = items
    .filter((item) => isNews(item) || (unsent.has(item.id) && isSame(item)))
    .map((item) => rowOf({ ...keptAs(item.id), item, sent: serversCopy() }));
  storage.writeRows([...rows, ...along]);
}

/** The server has another copy than the one that confirmed them, so every item goes again. */
export const forgetConfirmations = () => storage.write("copy", newId());

/** @param {string[]} keys */
function follow(keys) {
  const [items, copy] = [/** @type {Item[]} */ ([]), serversCopy()];
  for (const key of keys.includes("copy") ? storage.keys() : keys) {
    if (!key.startsWith(ITEM)) continue;
    const { item, sent } = storage.read(key);
    if (sent === copy || isBlank(item)) unsent.delete(item.id);
    else unsent.add(item.id);
    items.push(item);
  }
  const changed = set.add(items);
  if (changed.length) recordChanged.send(changed);
}

/** Takes in what a page of format 1 has stored, and again whenever one has added to it. */
async function upgrade() {
  const mark = JSON.stringify(storage.format1Ahead().map(([name, text]) => [name, text.length]));
  if (!storage.isWhole() || storage.read("format-1") === mark) return;
  const rows = await storage.format1Rows();
  const older = rows?.length && (await import("../record/older.js").catch(() => null));
  if (!rows || older === null) return;
  const old = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  const values = [...CARRIED_OVER.map((key) => [key, old[key]]), ["generation", old.device]];
  const items = older ? older.itemsOfDevice(rows).filter(isNews) : [];
  storage.writeRows([
    ...items.map((item) => rowOf({ item })),
    ...values.flatMap(([key, value]) => (value ? [firstOf(key, value, 0)] : [])),
    storage.rowOf("format-1", mark),
  ]);
}

/**
 * Of the rows that are made so, the earliest stands, even if it is read late. `storage.write` replaces it.
 * @param {string} key @param {unknown} value @returns {Row}
 */
export const firstOf = (key, value, at = Date.now()) => [key, value, -at];

/** Once the storage and the catalogue have been loaded. */
export async function startRecord() {
  follow(storage.keys());
  storage.stored.listen(follow);
  storage.loaded.listen(upgrade);
  await upgrade();
}

/** Statistics needs every game derived. That is done a little at a time, between the player's moves. */
export async function warmRecord() {
  let began = performance.now();
  for (const _ of set.warm()) {
    if (performance.now() - began < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    began = performance.now();
  }
}
