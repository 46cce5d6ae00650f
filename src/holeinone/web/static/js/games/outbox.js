/** Brings the journal to the server, in order, and the server's word back. */
import { hosting } from "../backend/catalogue.js";
import {
  beforeAsking,
  connectionChanged,
  IS_SITE,
  ignoreRefusal,
  isConnected,
  pause,
} from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as storage from "../device/storage.js";
import { Signal } from "../signal.js";
import * as journal from "./journal.js";

/** @import { Stretch } from "../backend/schema.js" */
/** @typedef {{wanted?: string[], catch_up?: boolean}} Extras */

/** Entries that are made within this time go together. */
const GATHER_MS = 900;
const RETRY_MS = 2000;
/** How long the opening of a game waits for news from other devices. */
const NEWS_MS = 1200;
const [MOST_ENTRIES, MOST_STRETCHES] = [200, 20];

/** A delivery has ended, well or badly. */
export const delivered = new Signal();
/** Games that the server will not take, and why. A new visit tries them again. @type {Map<string, string>} */
export const refusedGames = new Map();
/** Why the last delivery failed. @type {string | null} */
export let failure = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let [timer, due] = [0, Infinity];
let isIntroduced = false;
let hasCaughtUp = false;

const waiting = () => journal.unconfirmed().filter(({ before }) => !refusedGames.has(before.id));

/** @returns {Stretch[]} */
function nextStretches() {
  /** @type {Stretch[]} */
  const stretches = [];
  for (const { before, entry } of waiting().slice(0, MOST_ENTRIES)) {
    if (stretches.at(-1)?.game.id !== before.id) stretches.push({ game: before, entries: [] });
    stretches[stretches.length - 1].entries.push(entry);
  }
  return stretches.slice(0, MOST_STRETCHES);
}

/** This comes before any other request, since it gives a new browser its cookie. */
async function introduce() {
  if (isIntroduced) return;
  const { public_url, share_url, shared } = await routes.setup();
  storage.write("hosting", Object.assign(hosting, { public_url, share_url, shared }));
  isIntroduced = true;
}

/** @param {Extras} extras */
async function deliver({ wanted = [], catch_up = false }, isLeaving = false) {
  const [stretches, settled] = [nextStretches(), journal.settledIds()];
  const delivery = { device: storage.read("device"), stretches, wanted, catch_up };
  const { games, refused, seen } = await routes.deliver(delivery, isLeaving);
  for (const confirmed of games) journal.confirm(confirmed);
  for (const [id, code] of Object.entries(refused))
    if (code === "not-found") journal.discard(id);
    else refusedGames.set(id, code);
  if (!catch_up) return;
  hasCaughtUp = true;
  storage.write("seen", seen);
  for (const id of settled) if (!games.some(({ game }) => game.id === id)) journal.discard(id);
}

/** Sends all that has been entered by now. It fails if the server does not take it. @param {Extras} [extras] */
export function send(extras = {}) {
  const last = waiting().at(-1)?.entry.n ?? 0;
  const isBehind = () => waiting().some(({ entry }) => entry.n <= last);
  const sending = queue.then(async () => {
    await introduce();
    if (extras.wanted || extras.catch_up) await deliver(extras);
    while (isBehind()) await deliver({});
  });
  queue = sending.then(
    () => afterDelivery(null),
    (error) => afterDelivery(error.code ?? "unknown"),
  );
  return sending;
}

/** @param {string | null} code */
function afterDelivery(code) {
  failure = code;
  if (code) sendIn(RETRY_MS);
  else if (waiting().length) sendIn(GATHER_MS);
  delivered.send();
}

/** Or sooner, if that is planned already. @param {number} milliseconds */
function sendIn(milliseconds) {
  if (due <= performance.now() + milliseconds) return;
  due = performance.now() + milliseconds;
  clearTimeout(timer);
  timer = setTimeout(() => {
    due = Infinity;
    // After an outage there may be news, and with nothing to send this is what finds the server.
    const catch_up = !isConnected() || !hasCaughtUp;
    if (waiting().length || (catch_up && !document.hidden)) send({ catch_up }).catch(ignoreRefusal);
  }, milliseconds);
}

/** Gives the server a moment to tell what other devices have done. @param {Extras} [extras] */
export async function awaitNews(extras = { catch_up: true }) {
  if (IS_SITE || !isConnected()) return;
  const news = send({ ...extras, catch_up: extras.catch_up || !hasCaughtUp });
  await Promise.race([news.catch(ignoreRefusal), pause(NEWS_MS)]);
}

/** @returns {"server" | "device" | "nowhere"} the safest place that holds everything */
export function savedIn() {
  if (!IS_SITE && !journal.unconfirmed().length) return "server";
  return journal.isKept() ? "device" : "nowhere";
}

/**
 * For a deletion or a change of player: once it is done, nothing on this device is theirs.
 * @param {() => Promise<unknown>} request @param {AbortSignal} left the player has thought better of it
 */
export async function endPlayer(request, left) {
  if (!IS_SITE) await send();
  if (left.aborted) return;
  if (!IS_SITE) await request();
  await storage.clear();
}

export function startOutbox() {
  Object.assign(hosting, storage.read("hosting"));
  if (IS_SITE) return;
  if (!storage.read("device")) storage.write("device", journal.newId());
  beforeAsking(send);
  journal.entered.listen(() => (document.hidden ? sendAsLeaving() : sendIn(GATHER_MS)));
  connectionChanged.listen((isBack) => isBack || sendIn(RETRY_MS));
  const catchUp = () => send({ catch_up: true }).catch(ignoreRefusal);
  addEventListener("online", catchUp);
  addEventListener("pagehide", sendAsLeaving);
  document.addEventListener("visibilitychange", () =>
    document.hidden ? sendAsLeaving() : catchUp(),
  );
  sendIn(GATHER_MS);
}

/** Out of turn, since the page may not last until its turn. Sending twice does no harm. */
function sendAsLeaving() {
  if (isIntroduced && waiting().length) deliver({}, true).catch(ignoreRefusal);
  sendIn(GATHER_MS);
}
