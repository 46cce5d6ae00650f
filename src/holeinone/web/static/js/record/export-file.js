/** A record as a file, both ways. `record/export_file.py` reads and writes the same files. */
import { Refused } from "../refusal.js";
import { checked, oldGame, oldRound } from "./checking.js";
import { isBlank, namedByContent } from "./items.js";
import { itemsOfGame, itemsOfRound } from "./older.js";

/** @import { Item } from "./items.js" */

const FORMAT = "holeinone";
const VERSION = 4;
/** Browsers hold no longer text. */
export const LARGEST_FILE = 500 * 1024 * 1024;

/**
 * In pieces, for a Blob. The same record always gives the same file.
 * @param {Item[]} items @param {{nickname?: string | null, competitions?: object[]}} [club] what a server knows
 */
export function exportParts(items, { nickname = null, competitions = [] } = {}) {
  const head = JSON.stringify({ format: FORMAT, version: VERSION, nickname, competitions });
  const lines = items
    .filter((item) => !isBlank(item))
    .sort((one, other) => one.at - other.at || (one.id < other.id ? -1 : 1))
    .map((item, at) => `${at ? "," : ""}\n${JSON.stringify(item)}`);
  return [`${head.slice(0, -1)},"items":[`, ...lines, "\n]}\n"];
}

/** The items of a file of any version, each checked. A later one may yet refuse the file. @param {string} text @returns {Generator<Item>} */
export function* readExport(text) {
  const { version, nickname, competitions = [], items, games, rounds } = parsed(text);
  if (nickname) yield named(checked({ kind: "nickname", id: "new", at: 0, nickname }, "the file"));
  for (const [entry, where] of listed(competitions, "competition"))
    yield named(checked({ kind: "entry", id: "new", at: 0, entry }, where));
  if (Number(version) === VERSION) {
    for (const [item, where] of listed(items, "item")) yield checked(item, where);
    return;
  }
  for (const [round, where] of listed(rounds, "round"))
    for (const item of itemsOfRound(oldRound(round, where))) yield checked(item, where);
  for (const [game, where] of listed(games, "game"))
    for (const item of itemsOfGame(oldGame(game, where))) yield checked(item, where);
}

/** @param {Item} item */
const named = (item) => namedByContent(item.kind, item);

/** @param {unknown} values @param {string} name @returns {[unknown, string][]} */
function listed(values, name) {
  if (!Array.isArray(values)) throw new Refused("export-field", `the file has no list of ${name}s`);
  return values.map((value, at) => [value, `${name} ${at + 1}`]);
}

/** @param {string} text */
function parsed(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch (error) {
    throw new Refused(
      "export-json",
      `the file is not whole JSON: ${/** @type {Error} */ (error).message}`,
    );
  }
  if (file?.format !== FORMAT)
    throw new Refused("export-foreign", "the file is not an export from Hole in One");
  if (![1, 2, 3, VERSION].some((known) => file.version === known || file.version === `${known}`))
    throw new Refused(
      "export-version",
      `the file's version is not 1 to ${VERSION}: upgrade to read it`,
    );
  return file;
}
