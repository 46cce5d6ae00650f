/**
 * What this device keeps: values by key, all in memory, and the same in every tab.
 * IndexedDB holds them, but it takes a moment. So each is first put in localStorage, which does not.
 */
import { Signal } from "../signal.js";

/** @typedef {{value: any, version: number}} Item */

/** Several copies of the game may share one host. */
const NAME = `holeinone ${new URL(".", location.href).pathname}`;
const AHEAD = `${NAME} `;
const FORMAT = 1;
const TABLE = "items";
const PATIENCE_MS = 5000;

/** A key has changed, in this tab or another. @type {Signal<string>} */
export const stored = new Signal();
/** Everything is gone, because the browser has become another player. */
export const cleared = new Signal();
/** @type {Map<string, Item>} */
const items = new Map();
/** Keys that would not survive a reload. @type {Set<string>} */
const unkept = new Set();
const tabs = new BroadcastChannel(NAME);
/** @type {IDBDatabase | null} */
let database = null;
let isClosed = false;

/** @param {string} key */
export const read = (key) => items.get(key)?.value;

/** @param {string} prefix */
export const keysFrom = (prefix) => [...items.keys()].filter((key) => key.startsWith(prefix));

/** @param {string} prefix */
export const isKept = (prefix) => ![...unkept].some((key) => key.startsWith(prefix));

/** A value never replaces one of a higher version. @param {string} key @param {unknown} value */
export function write(key, value, version = Math.max(Date.now(), items.get(key)?.version ?? 0)) {
  const item = { value, version };
  if (isClosed || !remember(key, item)) return;
  const text = JSON.stringify(item);
  if (attempt(() => localStorage.setItem(AHEAD + key, text))) unkept.delete(key);
  else unkept.add(key);
  keep(key, item, text);
  tabs.postMessage({ key, item });
  stored.send(key);
}

/** @param {string} key */
export function remove(key) {
  forget(key);
  attempt(() => localStorage.removeItem(AHEAD + key));
  change((table) => table.delete(key));
  tabs.postMessage({ key });
}

/** Nothing is written afterwards, since a page that is closing would put its game back. */
export async function clear() {
  isClosed = true;
  for (const key of keysAhead()) localStorage.removeItem(key);
  await change((table) => table.clear());
  tabs.postMessage({ isCleared: true });
  cleared.send();
}

export async function loadStorage() {
  tabs.onmessage = ({ data: { key, item, isCleared } }) => {
    isClosed ||= isCleared;
    if (isCleared) cleared.send();
    else if (!item) forget(key);
    else if (remember(key, item)) stored.send(key);
  };
  database = await Promise.race([
    openDatabase().catch(() => null),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
  ]);
  await change((table) => {
    table.getAll().onsuccess = ({ target }) => {
      for (const { key, ...item } of /** @type {IDBRequest} */ (target).result) remember(key, item);
    };
  });
  for (const name of keysAhead()) {
    const [key, text] = [name.slice(AHEAD.length), localStorage.getItem(name) ?? ""];
    attempt(() => {
      remember(key, JSON.parse(text));
      keep(key, JSON.parse(text), text);
    });
  }
}

/** @param {string} key @param {Item} item */
function remember(key, item) {
  if ((items.get(key)?.version ?? 0) > item.version) return false;
  items.set(key, item);
  return true;
}

/** @param {string} key */
function forget(key) {
  items.delete(key);
  unkept.delete(key);
}

/** @param {string} key @param {Item} item @param {string} text as it was written ahead */
async function keep(key, item, text) {
  const isDone = await change((table) => {
    const earlier = table.get(key);
    earlier.onsuccess = () =>
      (earlier.result?.version ?? 0) > item.version || table.put({ key, ...item });
  });
  if (!isDone) return;
  attempt(() => localStorage.getItem(AHEAD + key) === text && localStorage.removeItem(AHEAD + key));
  if (items.get(key) === item && unkept.delete(key)) stored.send(key);
}

/** @returns {Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "key" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });

/** Whether it was done. @param {(table: IDBObjectStore) => unknown} work @returns {Promise<boolean>} */
const change = (work) =>
  new Promise((resolve) => {
    const isBegun = attempt(() => {
      const transaction = /** @type {IDBDatabase} */ (database).transaction(TABLE, "readwrite");
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      work(transaction.objectStore(TABLE));
    });
    if (!isBegun) resolve(false);
  });

function keysAhead() {
  /** @type {string[]} */
  let keys = [];
  attempt(() => {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(AHEAD));
  });
  return keys;
}

/** Storage may be full or forbidden, and play goes on all the same. @param {() => unknown} work */
function attempt(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
