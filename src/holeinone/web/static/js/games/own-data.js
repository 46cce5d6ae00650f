/** What a player can do with the whole of their record: export, import, delete, and take it to another player. */
import { hasServer, isConnected, pause } from "../backend/http.js";
import * as routes from "../backend/routes.js";
import * as storage from "../device/storage.js";
import { ignoreRefusal, Refused } from "../refusal.js";
import { keepImported, record } from "./record-store.js";
import { playAs, startGeneration, sync } from "./sync.js";

/** @import { Item } from "../record/items.js" */

const CHECKED_AT_ONCE = 200;

/** The first move does not wait for it. */
const exportFile = () =>
  import("../record/export-file.js").catch(() => Promise.reject(new Refused("offline")));

/** As History counts them. @param {Item[]} items */
function gamesAmong(items) {
  const attempts = items.filter((item) => item.kind === "attempt");
  const played = attempts.filter(({ log, source }) => log && source !== "practice");
  return new Set(played.map(({ of }) => of)).size;
}

const gamesHere = () => gamesAmong(record().items());

function requireWhole() {
  if (!storage.isWhole()) throw new Refused("storage-lost");
}

export async function exportBlob() {
  requireWhole();
  const { exportParts } = await exportFile();
  const club = isConnected() ? await routes.exported().catch(ignoreRefusal) : null;
  return new Blob(exportParts(record().items(), club ?? {}), { type: "application/json" });
}

export const noteExported = () => storage.write("exported", gamesHere());

/** The games of which this device may have the only copy. */
export const unsavedGames = () => (hasServer ? 0 : gamesHere() - (storage.read("exported") ?? 0));

/** Of the browser's decoders, only this follows a byte-order mark to UTF-16. @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsText(file);
  });

/** Nothing is added unless the whole file is sound. @param {Blob} file */
export async function importFile(file) {
  requireWhole();
  const { readExport, LARGEST_FILE } = await exportFile();
  if (file.size > LARGEST_FILE) throw new Refused("too-large", "the file is over 500 MiB");
  const items = [];
  for (const item of readExport(await textOf(file)))
    if (items.push(item) % CHECKED_AT_ONCE === 0) await pause(0);
  const before = gamesHere();
  keepImported(items);
  const added = gamesHere() - before;
  storage.write("exported", (storage.read("exported") ?? 0) + added);
  await storage.flush();
  if (!hasServer && !storage.isKept()) throw new Refused("storage-lost");
  return { games: gamesAmong(items), added };
}

/** The page then starts afresh. @param {AbortSignal} left the player has thought better of it */
export async function deleteEverything(left) {
  await sync();
  if (left.aborted) return;
  if (hasServer) await routes.deleteEverything();
  const closed = [...(storage.read("closed") ?? []), storage.read("generation")];
  await startGeneration(closed.filter(Boolean));
}

/**
 * The page then starts afresh. After a merge the device keeps its games, which a restore may yet need.
 * @param {string} code @param {boolean} merge @param {AbortSignal} left
 */
export async function becomePlayer(code, merge, left) {
  requireWhole();
  await sync();
  if (left.aborted) return;
  await routes.join({ code, merge });
  const bare = code.replace(/[^0-9a-z]/gi, "");
  if (!merge) return storage.clear([storage.rowOf("code", bare)]);
  playAs(bare);
  await storage.flush();
  storage.cleared.send();
}

/** @param {string} code as the server printed it */
export async function takeOver(code) {
  const { added } = await routes.takeOver(code);
  await sync();
  return { added };
}
