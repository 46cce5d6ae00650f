/**
 * The games on this device. Each is what the server last confirmed, and the entries made since.
 * An entry has a key of its own, so a tab that adds one cannot collide with a tab that confirms.
 */
import { IS_SITE } from "../backend/http.js";
import * as storage from "../device/storage.js";
import { Signal } from "../signal.js";
import { dayOf } from "../text/formats.js";
import { afterEntry, refusalOf, tableOf } from "./record.js";

/** @import { Confirmed, JournalEntry, StoredGame } from "../backend/schema.js" */
/** @typedef {Pick<JournalEntry, "action"> & Partial<JournalEntry>} Deed an entry, before it is dated */

const [GAMES, ENTRIES] = ["game/", "entry/"];

/** The id of a game that has changed, here or in another tab. @type {Signal<string>} */
export const gameChanged = new Signal();
/** This tab has made an entry. */
export const entered = new Signal();

/** Games that went on in two places, of which the player has yet to be told. @type {Set<string>} */
export const partedGames = new Set();

storage.stored.listen((key) => {
  if (key.startsWith(GAMES) || key.startsWith(ENTRIES)) gameChanged.send(key.split("/")[1]);
});

export const newId = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(12))))
    .replaceAll("+", "-")
    .replaceAll("/", "_");

/** @param {string} id @returns {Confirmed | undefined} */
const baseOf = (id) => storage.read(GAMES + id);

/** In the order that they were made. @param {string} id @returns {JournalEntry[]} */
const entriesOf = (id) =>
  storage
    .keysFrom(`${ENTRIES}${id}/`)
    .map(storage.read)
    .sort((one, other) => one.n - other.n);

/** Each entry still to be confirmed, with the game before it, and the game after the last. @param {Confirmed} base */
function unfold({ game, applied }, entries = entriesOf(game.id)) {
  const steps = [];
  for (const entry of entries) {
    // Two tabs that act in the same instant can leave one that does not fit.
    if (entry.n <= applied || refusalOf(game, entry)) continue;
    steps.push({ before: game, entry });
    game = afterEntry(game, entry);
  }
  return { steps, game };
}

/** @param {string} id */
export function recordOf(id) {
  const base = baseOf(id);
  return base && unfold(base).game;
}

const busyIds = () => new Set(storage.keysFrom(ENTRIES).map((key) => key.split("/")[1]));

/** The last opened first. @returns {StoredGame[]} */
export function allRecords() {
  const busy = busyIds();
  return storage
    .keysFrom(GAMES)
    .map(storage.read)
    .map((base) => (busy.has(base.game.id) ? unfold(base).game : base.game))
    .sort((one, other) => other.opened_at - one.opened_at);
}

/** What the server has not confirmed, oldest first. */
export const unconfirmed = () =>
  [...busyIds()]
    .flatMap((id) => {
      const base = baseOf(id);
      return base ? unfold(base).steps : [];
    })
    .sort((one, other) => one.entry.n - other.entry.n);

/** Whether it would all survive a reload. */
export const isKept = () => storage.isKept(GAMES) && storage.isKept(ENTRIES);

/** @param {Confirmed} base */
const save = (base) => storage.write(GAMES + base.game.id, base, base.applied);

/**
 * Writes an entry, unless the rules refuse it. Returns the refusal's code.
 * @param {StoredGame} record as it stands; it need not be on the device yet @param {Deed} deed
 */
export function enter(record, deed) {
  const { id } = record;
  const numbers = storage.keysFrom(ENTRIES).map((key) => Number(key.split("/")[2]));
  const latest = numbers.reduce((most, n) => Math.max(most, n), baseOf(id)?.applied ?? 0);
  const n = Math.max(Date.now(), latest + 1);
  const entry = {
    n,
    at: Date.now() / 1000,
    elapsed_ms: 0,
    today: dayOf(),
    moves: null,
    assist: null,
    ...deed,
  };
  const refusal = refusalOf(record, entry);
  if (refusal) return refusal;
  if (IS_SITE) save({ game: afterEntry(record, entry), applied: n });
  else {
    if (!baseOf(id)) save({ game: record, applied: 0 });
    storage.write(`${ENTRIES}${id}/${n}`, entry);
  }
  entered.send();
  return null;
}

/** Takes the server's word for a game. @param {Confirmed} confirmed */
export function confirm({ game, applied }) {
  const [base, entries] = [baseOf(game.id), entriesOf(game.id)];
  const [done, waiting] = [
    entries.filter(({ n }) => n <= applied),
    entries.filter(({ n }) => n > applied),
  ];
  const ours = base && unfold(base, done).game;
  // Moves that are still waiting belong to our own line, even if the server's has parted from it.
  const hasParted = ours && tableOf(ours) !== tableOf(game) && waiting.some(isPlay);
  const isOursAside = game.others.some(({ moves }) => moves === ours?.moves && !ours.ending);
  if (ours && game.others.length > ours.others.length && (isOursAside || done.some(isPlay)))
    partedGames.add(game.id);
  const next = { game: hasParted ? ours : game, applied };
  if (JSON.stringify(next) !== JSON.stringify(base)) save(next);
  for (const { n } of done) storage.remove(`${ENTRIES}${game.id}/${n}`);
}

/** @param {string} id @param {number | null} par as the server has found it */
export function setPar(id, par) {
  const base = baseOf(id);
  if (base) save({ ...base, game: { ...base.game, par } });
}

/** @param {JournalEntry} entry */
export const isPlay = ({ action }) => !["open", "clock", "assist"].includes(action);

/** Forgets a game. Moves that only this device knows stay, and bring it back to the server. @param {string} id */
export function discard(id) {
  const entries = entriesOf(id);
  const firstMove = entries.find(isPlay)?.n ?? Infinity;
  for (const { n } of entries) if (n < firstMove) storage.remove(`${ENTRIES}${id}/${n}`);
  if (firstMove === Infinity) storage.remove(GAMES + id);
}

/** The games of which the server has every entry. */
export function settledIds() {
  const busy = busyIds();
  return storage
    .keysFrom(GAMES)
    .map((key) => key.slice(GAMES.length))
    .filter((id) => !busy.has(id));
}
