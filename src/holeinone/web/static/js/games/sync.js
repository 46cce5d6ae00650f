/** Keeps the record on this device and the server's copy in union. `docs/programmers/record.md` has the protocol. */
import {
  asker,
  connectionChanged,
  hasServer,
  hosting,
  isConnected,
  pause,
} from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as storage from "../device/storage.js";
import { newId } from "../record/items.js";
import { ignoreRefusal } from "../refusal.js";
import { Signal } from "../signal.js";
import * as kept from "./record-store.js";

/** @import { Item } from "../record/items.js" */

/** Moves that are made within this time go together. */
const GATHER_MS = 900;
const RETRY_MS = 2000;
/** How long the opening of a game waits for news from other devices. */
const NEWS_MS = 1200;
const [MOST_ITEMS, MOST_TEXT] = [50, 400_000];
/** Browsers send no more from a page that is closing. */
const MOST_TEXT_LEAVING = 60_000;

/** A sync has ended, well or badly. */
export const synced = new Signal();
/** Items that the server will not take, and why. A new visit tries them again. @type {Map<string, string>} */
export const refusedItems = new Map();
/** Games that went on in two places, of which the player has yet to be told. @type {Set<string>} */
export const partedGames = new Set();
/** Why the last sync failed. @type {string | null} */
export let failure = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let [timer, due] = [0, Infinity];
let hasHeard = false;

const isBehind = () => [...kept.unsent].some((id) => !refusedItems.has(id));

/** @param {number} room for their text */
function nextItems(room) {
  const chosen = [];
  for (const id of kept.unsent) {
    if (refusedItems.has(id)) continue;
    room -= JSON.stringify(kept.keptAs(id).item).length;
    if (chosen.length === MOST_ITEMS || (chosen.length && room < 0)) break;
    chosen.push(kept.keptAs(id));
  }
  return chosen;
}

/** Gives whether there is more to send or fetch at once. */
async function exchange(isLeaving = false) {
  if (!storage.read("generation")) storage.writeRows([kept.firstOf("generation", newId())], true);
  const [generation, closed, cursor] = ["generation", "closed", "cursor"].map(storage.read);
  const chosen = nextItems(isLeaving ? MOST_TEXT_LEAVING : MOST_TEXT);
  const isFull = kept.unsent.size - refusedItems.size > chosen.length;
  const [items, imported] = [false, true].map((isImported) =>
    chosen.filter((each) => Boolean(each.imported) === isImported).map(({ item }) => item),
  );
  const body = { generation, closed: closed ?? [], cursor: cursor ?? null, items, imported };
  const reply = await routes.sync(body, isLeaving);
  hasHeard = true;
  if (storage.read("code") === undefined)
    storage.writeRows([kept.firstOf("code", reply.code)], true);
  if (storage.read("code") !== reply.code) {
    playAs(reply.code);
    return true;
  }
  if (reply.closed.includes(generation)) {
    await startGeneration(reply.closed);
    return false;
  }
  if (reply.resend) kept.forgetConfirmations();
  for (const [id, code] of Object.entries(reply.refused)) refusedItems.set(id, code);
  const taken = [...items, ...imported].filter(({ id }) => !(id in reply.refused));
  const values = Object.entries({
    cursor: reply.cursor,
    closed: reply.closed,
    hosting: reply.hosting,
  })
    .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(storage.read(key)))
    .map(([key, value]) => storage.rowOf(key, value));
  noticePartings(reply.items, () => kept.keepConfirmed([...taken, ...reply.items], values));
  Object.assign(hosting, reply.hosting);
  return reply.more || reply.resend || isFull;
}

/** @param {Item[]} news @param {() => void} takeIn */
function noticePartings(news, takeIn) {
  const record = kept.record();
  const known = news.flatMap((item) => (item.kind === "attempt" && record.game(item.of)) || []);
  takeIn();
  for (const { id, ending, others } of known)
    if (!ending && Number(record.game(id)?.others.length) > others.length) partedGames.add(id);
}

/** The record stays, and goes to another player's copy, which shares no history with the last. @param {string | null} code */
export function playAs(code) {
  const values = Object.entries({ code, generation: newId(), closed: [], cursor: null });
  storage.writeRows(
    values.map(([key, value]) => storage.rowOf(key, value)),
    true,
  );
  kept.forgetConfirmations();
}

/** Empties the device. It is still the same player, who remembers what they have deleted. @param {string[]} closed */
export const startGeneration = (closed) =>
  storage.clear([storage.rowOf("code", storage.read("code")), storage.rowOf("closed", closed)]);

/** Sends all that has been done by now, and fetches all that is new. It fails if the server does. */
export function sync() {
  const syncing = queue.then(async () => {
    while (hasServer && (await exchange())) synced.send();
  });
  queue = syncing.then(
    () => afterSync(null),
    (error) => afterSync(error.code ?? "unknown"),
  );
  return syncing;
}

/** @param {string | null} code */
function afterSync(code) {
  failure = code;
  if (code) syncIn(RETRY_MS);
  else if (hasServer && isBehind()) syncIn(GATHER_MS);
  synced.send();
}

/** Or sooner, if that is planned already. @param {number} milliseconds */
function syncIn(milliseconds) {
  if (due <= performance.now() + milliseconds) return;
  due = performance.now() + milliseconds;
  clearTimeout(timer);
  timer = setTimeout(() => {
    due = Infinity;
    // After an outage there may be news, and with nothing to send this is what finds the server.
    const wantsNews = (failure || !isConnected() || !hasHeard) && !document.hidden;
    if (isBehind() || wantsNews) sync().catch(ignoreRefusal);
  }, milliseconds);
}

/** Gives the server a moment to tell what other devices have done. */
export async function awaitNews() {
  if (hasServer && isConnected()) await Promise.race([sync().catch(ignoreRefusal), pause(NEWS_MS)]);
}

/** @returns {"server" | "device" | "nowhere" | "unread"} the safest place that holds everything */
export function savedIn() {
  if (!storage.isWhole()) return "unread";
  if (hasServer && !kept.unsent.size) return "server";
  return storage.isKept() ? "device" : "nowhere";
}

export function startSync() {
  if (!hasServer) return;
  Object.assign(hosting, storage.read("hosting"));
  asker.code = () => storage.read("code");
  asker.catchUp = async () => (hasHeard && !isBehind()) || sync();
  kept.recordChanged.listen(() => syncIn(document.hidden ? 0 : GATHER_MS));
  connectionChanged.listen((isBack) => isBack || syncIn(RETRY_MS));
  const catchUp = () => sync().catch(ignoreRefusal);
  // Out of turn, since the page may not last until its turn. Sending twice does no harm.
  const leave = () => hasHeard && isBehind() && exchange(true).catch(ignoreRefusal);
  addEventListener("online", catchUp);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : catchUp()));
  syncIn(GATHER_MS);
}
