/** What earlier versions stored, as items. `record/older.py` makes the same ones, with the same ids. */
import { LAST_TIME, namedByContent, words } from "./items.js";
import { RecordSet } from "./set.js";
import { canUndo, END, firstOf, isAside, isOver } from "./table.js";
import { acted, isPickedWinnable, refusalOf, roundOpened, scored } from "./writing.js";

/** @import { Attempt, Heading, Item, Line, Table, Verdict } from "./items.js" */
/**
 * @typedef {Omit<Heading, "given" | "known_winnable"> & Line & OldFields} OldGame
 * @typedef {object} OldFields Its times are in seconds. Version 1 has none of the optional fields.
 * @property {string} id
 * @property {number} opened_at
 * @property {number | null} started_at
 * @property {string} undone
 * @property {string[]} assists
 * @property {number} revision
 * @property {Line & {at: number, assisted: boolean, abandoned: boolean} | null} ending
 * @property {Verdict | null} [rating]
 * @property {number} [given]
 * @property {Line[]} [restarted]
 * @property {Line[]} [others]
 * @property {boolean} [passed]
 *
 * @typedef {{id: string, holes: {deal: number, par: number, coach: number | null}[]}} OldRound
 * @typedef {{n: number, at: number, action: string, elapsed_ms: number, today: string | null, moves: number | null, assist: string | null}} OldEntry
 */

/** @param {number} seconds */
const timeOf = (seconds) => Math.floor(Math.min(Math.max(seconds * 1000 + 0.5, 0), LAST_TIME / 2));

/** @param {Line} line @returns {Table} */
const tableWith = ({ moves, elapsed_ms }) => ({ moves, undone: "", elapsed_ms, restarted: [] });

/**
 * Its ending, each other attempt and its table, dated in that order. A table is dated by how far it
 * had come, so that of two copies the further stands.
 * @param {OldGame} old @returns {Item[]}
 */
export function itemsOfGame(old) {
  const { id, game, deal, ending, assists, rating, others = [], restarted = [] } = old;
  const at = timeOf(old.started_at ?? old.opened_at);
  const endedAfter = ending ? Math.max(0, timeOf(ending.at) - at) : 0;
  const table = { ...tableWith(old), undone: old.undone, restarted };
  const marks = assists.map((reason) => `+${reason}`);
  /** @type {Item[]} */
  const items = [];
  if (ending) {
    const before = ending.assisted ? (marks.length ? marks : ["+repeat"]) : [];
    const { abandoned } = ending;
    const after = abandoned ? ["give-up"] : [];
    items.push(attemptOf(old, tableWith(ending), endedAfter, !abandoned, before, after));
  }
  for (const [place, line] of others.entries())
    items.push(attemptOf(old, tableWith(line), endedAfter + 1 + place, isOver(old, line.moves)));
  if (!ending || ending.moves !== old.moves || old.undone || restarted.length + others.length) {
    const when = endedAfter + 1 + others.length + old.revision;
    items.push(attemptOf(old, table, when, isOver(old, old.moves), ending ? [] : marks));
  }
  const about = { id, at: at + endedAfter, game, deal, of: id };
  if (ending && rating) {
    const { coach, skill, costs } = rating;
    items.push({ kind: "rating", ...about, moves: ending.moves, coach, skill, costs });
  }
  if (old.passed)
    items.push({ kind: "answer", ...about, puzzle: old.occasion, passed: true, rating: null });
  return items.map((item) => namedByContent(id, item));
}

/**
 * An attempt that comes to this table: by its last move, if that is to end the line.
 * @param {OldGame} old @param {Table} table @param {number} when @param {boolean} ends
 * @param {string[]} before other actions @param {string[]} after @returns {Attempt}
 */
function attemptOf(old, table, when, ends, before = [], after = []) {
  const { id, game, deal, strict, source, occasion, par, given = 0 } = old;
  const [moves, clock] = [words(table.moves), table.elapsed_ms];
  const isBegun = old.started_at !== null || canUndo({ ...table, given });
  const last = ends && moves.length > given ? moves[moves.length - 1] : null;
  const undone = `${last} ${table.undone}`.trim();
  const log = [
    ...before.map((action) => `${action},0,${clock}`),
    ...(isBegun ? [last ? `${last},${when},${clock}${END}` : `resume,${when},${clock}`] : []),
    ...after.map((action) => `${action},${when},${clock}`),
  ];
  return {
    ...{ kind: "attempt", id, at: timeOf(old.started_at ?? old.opened_at), game, deal, of: id },
    ...{ strict, source, occasion, given, par, known_winnable: isPickedWinnable(source) },
    start: last ? { ...table, moves: firstOf(table.moves, moves.length - 1), undone } : table,
    log: log.join(" "),
  };
}

/** @param {OldRound} old @returns {Item[]} */
export function itemsOfRound({ id, holes }) {
  const rule = { game: id.split(".")[0], strict: id.includes(".strict.") };
  const scores = holes.flatMap(({ deal, coach }) =>
    coach ? [scored({ ...rule, deal }, "coach", coach, [], 0)] : [],
  );
  return [roundOpened(id, holes, 0), ...scores];
}

/** From a device's store of format 1: each game, and the entries that it had yet to send. @param {{key: string, value: any}[]} rows */
export function itemsOfDevice(rows) {
  const entries = rows.filter(({ key }) => key.startsWith("entry/"));
  return rows
    .filter(({ key }) => key.startsWith("game/"))
    .flatMap(({ value: { game, applied } }) => {
      const unsent = entries
        .filter(({ key, value }) => key.startsWith(`entry/${game.id}/`) && value.n > applied)
        .map(({ value }) => value)
        .sort((one, other) => one.n - other.n);
      return itemsOfGame(unsent.length ? playedOn(game, unsent) : game);
    });
}

/** As the server would have had it, so that a copy which has gone further there still stands. @param {OldGame} old @param {OldEntry[]} entries @returns {OldGame} */
function playedOn(old, entries) {
  const record = new RecordSet();
  record.add(itemsOfGame(old));
  const now = () => record.gamesOn(old.deal)[0];
  let { revision } = old;
  /** @type {Attempt | undefined} */
  let own;
  for (const { action: word, at, elapsed_ms, today, moves, assist } of entries) {
    const action = { rewind: `back-${moves ?? 0}`, assist: `+${assist ?? "hint"}` }[word] ?? word;
    // Two tabs that acted in the same instant could leave an entry that does not fit.
    if (action === "open" || refusalOf(now(), action)) continue;
    own = acted(now(), own, { action, elapsed_ms, today }, record.shelf(old.deal), timeOf(at));
    record.add([own]);
    revision += Number(!isAside(action));
  }
  return { ...now(), revision, opened_at: now().played_at };
}
