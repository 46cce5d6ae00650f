/** A file that is too large for one import, as several that are each an export. */
import { Refused } from "../backend/http.js";

const LARGEST_PART = 32 * 1024 * 1024;
/** Browsers hold no longer text. */
const LARGEST_FILE = 500 * 1024 * 1024;
/** As the server's `GAMES_A_PART`. */
const GAMES_A_PART = 3000;

/** @param {Blob} file */
export async function partsOf(file) {
  if (file.size <= LARGEST_PART) return [file];
  if (file.size > LARGEST_FILE) throw new Refused("too-large");
  const { games, ...head } = parsed(await file.arrayBuffer());
  if (!Array.isArray(games)) throw new Refused("export-foreign");
  return Array.from({ length: Math.ceil(games.length / GAMES_A_PART) || 1 }, (_, at) => {
    const shared = at ? { ...head, rounds: [], competitions: [] } : head;
    const some = games.slice(at * GAMES_A_PART, (at + 1) * GAMES_A_PART);
    return new Blob([JSON.stringify({ ...shared, games: some })]);
  });
}

/** An editor may have saved it as UTF-16, with its mark. @param {ArrayBuffer} bytes */
function parsed(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[new Uint8Array(bytes)[0]] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes)) ?? {};
  } catch {
    throw new Refused("export-json");
  }
}
