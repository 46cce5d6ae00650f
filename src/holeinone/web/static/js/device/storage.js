/**
 * What this device keeps: values by key, all in memory, and the same in every tab.
 * IndexedDB holds them as a log of batches, since one long text is read far sooner than many rows.
 * It takes a moment to write, so a value is first put in localStorage, which does not.
 */
import { Refused } from "../refusal.js";
import { Signal } from "../signal.js";

/** @typedef {[key: string, value: any, version: number]} Row a value never replaces one of a higher version */

/** Several copies of the game may share one host. */
const NAME = `holeinone ${new URL(".", location.href).pathname}`;
const FORMAT = 2;
const [TABLE, AHEAD] = ["batches", `${NAME}|`];
const [TABLE_1, AHEAD_1] = ["items", `${NAME} `];
const [PATIENCE_MS, RETRY_MS] = [5000, 3000];

/** Keys have changed, in this tab or another. With none, it is what is kept that has. @type {Signal<string[]>} */
export const stored = new Signal();
/** What earlier visits stored has been read. */
export const loaded = new Signal();
/** The page must start afresh: everything was deleted, or the browser has become another player. */
export const cleared = new Signal();

/** @type {Map<string, Row>} */
const rows = new Map();
/** Rows that the database has yet to take, and the text of each that is in localStorage. @type {Map<Row, string | null>} */
const waiting = new Map();
const tabs = attempt(() => new BroadcastChannel(NAME));
/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let [isRead, isForbidden, isFailing, isClosed] = [false, false, false, false];
let writing = Promise.resolve();
let [retry, hasAsked] = [0, false];
/** @type {"granted" | "refused" | "unknown"} */
let promise = "unknown";

/** @param {string} key */
export const read = (key) => rows.get(key)?.[1];

export const keys = () => [...rows.keys()];

/** Whether nothing that earlier visits stored is missing from memory. */
export const isWhole = () => isRead || isForbidden;

/** Whether all that is in memory would survive a reload. */
export const isKept = () => (isRead && !isFailing) || ![...waiting.values()].includes(null);

/** Whether the browser has promised not to clear the storage by itself. */
export const persistence = () => promise;

export function askToPersist() {
  if (!hasAsked) notePromise(navigator.storage?.persist?.());
  hasAsked = true;
}

/** @param {Promise<boolean> | undefined} answer */
async function notePromise(answer) {
  promise = (await answer?.catch(() => false)) ? "granted" : "refused";
  stored.send([]);
}

/** @param {string} key @param {unknown} value @returns {Row} one that replaces what is there */
export const rowOf = (key, value) => [key, value, Math.max(Date.now(), rows.get(key)?.[2] ?? 0)];

/** @param {string} key @param {unknown} value */
export const write = (key, value) => writeRows([rowOf(key, value)], true);

/** @param {string} key */
export const remove = (key) => write(key, null);

/**
 * They reach the database together or not at all.
 * @param {Row[]} batch @param {boolean} [isUrgent] they must survive even if the page closes at once
 */
export function writeRows(batch, isUrgent = false) {
  if (isClosed) return;
  const taken = batch.filter(remember);
  for (const row of taken) {
    const text = isUrgent ? JSON.stringify(row) : null;
    const putAhead = () => localStorage.setItem(AHEAD + row[0], String(text));
    waiting.set(row, text && attempt(putAhead) !== null ? text : null);
  }
  tabs?.postMessage({ batch: taken });
  stored.send(taken.map(([key]) => key));
  flush();
}

/** Nothing is written afterwards, since a page that is closing would put its game back. @param {Row[]} kept */
export async function clear(kept) {
  isClosed = true;
  const isDone = await change((table, transaction) => {
    for (const name of transaction.objectStoreNames) transaction.objectStore(name).clear();
    table.add(JSON.stringify(kept));
  });
  if (!isDone && !isForbidden) {
    isClosed = false;
    throw new Refused("storage-lost");
  }
  for (const [name] of [...ahead(AHEAD), ...ahead(AHEAD_1)]) localStorage.removeItem(name);
  tabs?.postMessage({ isCleared: true });
  cleared.send();
}

/** A database that is slow to open does not keep the player waiting. Its rows join the others when it does. */
export function loadStorage() {
  // A page of format 1 speaks on this channel too, and has no batches.
  tabs?.addEventListener("message", ({ data: { batch = [], isCleared } }) => {
    isClosed ||= isCleared;
    if (isCleared) cleared.send();
    else stored.send(batch.filter(remember).map((/** @type {Row} */ [key]) => key));
  });
  for (const [, text] of ahead(AHEAD))
    attempt(() => remember(JSON.parse(text)) && waiting.set(JSON.parse(text), text));
  notePromise(navigator.storage?.persisted?.());
  return Promise.race([load(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

async function load() {
  await change((table) => {
    const all = table.getAll();
    all.onsuccess = () => {
      /** @type {Row[]} */
      const found = all.result.flatMap((text) => JSON.parse(text));
      for (const row of found) remember(row);
      isRead = true;
      // Every move adds a batch, so now and then they are all written as one.
      if (found.length + all.result.length < 1.05 * rows.size + 200 || isClosed) return;
      table.clear();
      table.add(JSON.stringify([...rows.values()]));
    };
  });
  stored.send(keys());
  if (isWhole()) loaded.send();
  else setTimeout(load, RETRY_MS);
  flush();
}

/** Until the database has taken what has been written, or has failed to. */
export function flush() {
  writing = writing.then(writeWaiting);
  return writing;
}

async function writeWaiting() {
  if (isClosed || isForbidden || !waiting.size) return;
  const batch = [...waiting.keys()];
  isFailing = !(await change((table) => isClosed || table.add(JSON.stringify(batch))));
  clearTimeout(retry);
  if (isFailing) retry = setTimeout(flush, RETRY_MS);
  for (const row of isFailing ? [] : batch) {
    const [name, text] = [AHEAD + row[0], waiting.get(row)];
    if (text) attempt(() => localStorage.getItem(name) === text && localStorage.removeItem(name));
    waiting.delete(row);
  }
  stored.send([]);
}

/** What a page of format 1 has left in localStorage. One that is still open goes on writing there. */
export const format1Ahead = () => ahead(AHEAD_1).sort();

/** All that such a page has stored, or null if that cannot be read just now. */
export async function format1Rows() {
  /** @type {{key: string, value: any, version: number}[]} */
  const found = [];
  const isDone = await change((_, transaction) => {
    if (!transaction.objectStoreNames.contains(TABLE_1)) return;
    const all = transaction.objectStore(TABLE_1).getAll();
    all.onsuccess = () => all.result.map((row) => found.push(row));
  });
  for (const [name, text] of format1Ahead())
    attempt(() => found.push({ key: name.slice(AHEAD_1.length), ...JSON.parse(text) }));
  found.sort((one, other) => one.version - other.version);
  return isDone || isForbidden ? [...new Map(found.map((row) => [row.key, row])).values()] : null;
}

/** @param {Row} row */
function remember(row) {
  if ((rows.get(row[0])?.[2] ?? -Infinity) > row[2]) return false;
  rows.set(row[0], row);
  return true;
}

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = attempt(() => indexedDB.open(NAME, FORMAT));
    isForbidden = !request;
    if (!request) return reject();
    request.onupgradeneeded = () =>
      request.result.createObjectStore(TABLE, { autoIncrement: true });
    request.onerror = () => {
      isForbidden = ["SecurityError", "InvalidStateError"].includes(request.error?.name ?? "");
      reject(request.error);
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });

/**
 * Whether it was done. WebKit drops the connection of a page in the background, so it may take a new one.
 * @param {(table: IDBObjectStore, transaction: IDBTransaction) => unknown} work @returns {Promise<boolean>}
 */
async function change(work, tries = 2) {
  connection ??= connect();
  const database = await connection.catch(() => null);
  const isDone = await new Promise((resolve, reject) => {
    if (!database) return reject();
    const transaction = database.transaction([...database.objectStoreNames], "readwrite");
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = reject;
    work(transaction.objectStore(TABLE), transaction);
  }).catch(() => false);
  if (isDone) return true;
  database?.close();
  connection = null;
  return tries > 1 && change(work, tries - 1);
}

/** @param {string} prefix @returns {[name: string, text: string][]} */
const ahead = (prefix) =>
  (attempt(() => Object.entries(localStorage)) ?? []).filter(([name]) => name.startsWith(prefix));

/** Storage may be full or forbidden, and play goes on all the same. @template Result @param {() => Result} work */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
